#!/usr/bin/env python3
"""Plays many games at once on one `connect4 serve`, as their pages would.

Usage: bench/rooms.py PROGRAM [GAMES [SECONDS]]

Each game has a move every 2 s. A move's time runs from just before it is sent until the other
player has read the room that holds it. Players ask for the review of each finished game, and
then play again.
"""

import asyncio
import json
import random
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SECONDS_BETWEEN_MOVES = 2.0
statuses: Counter[str] = Counter()


class Connection:
    """One connection of a browser, which is opened again if the server has closed it."""

    def __init__(self, port: int, address: str) -> None:
        self.port, self.address = port, address
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, request: Json) -> tuple[int, Json]:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = json.dumps(request | {"isPage": True})
        writer.write(
            f"POST /api/room HTTP/1.1\r\nHost: rooms\r\nX-Forwarded-For: {self.address}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"Content-Length: ")[1].split(b"\r")[0]))
        status = int(head[9:12])
        statuses[f"{request['do']} {status}"] += 1
        return status, json.loads(reply) if reply and request["do"] != "review" else {}


class Player:
    def __init__(self, port: int, address: str) -> None:
        self.news, self.commands = Connection(port, address), Connection(port, address)
        self.fields: Json = {"token": secrets.token_hex(16)}
        self.room: Json = {}
        self.changed = asyncio.Event()

    async def tell(self, action: str, **fields: object) -> tuple[int, Json]:
        seen = {"seen": self.room["seen"]} if self.room else {}
        return await self.commands.post(self.fields | seen | {"do": action} | fields)

    async def follow(self) -> None:
        while True:
            seen = {"seen": self.room["seen"], "kept": self.room["place"]} if self.room else {}
            status, room = await self.news.post(self.fields | seen | {"do": "look"})
            if status == 200:
                self.room = room
                self.changed.set()

    async def await_board(self, place: int, moves: str) -> None:
        while not self.room or (self.room["place"], self.room["board"]["moves"]) != (place, moves):
            self.changed.clear()
            await self.changed.wait()


async def play(port: int, number: int, end: float, times: list[float]) -> None:
    dice = random.Random(number)
    await asyncio.sleep(dice.random() * SECONDS_BETWEEN_MOVES)
    mover, waiter = (Player(port, f"10.{side}.{number // 250}.{number % 250}") for side in (1, 2))
    _, opened = await mover.tell("open", text="Ann")
    mover.fields["code"] = waiter.fields["code"] = opened["code"]
    await waiter.tell("sit", text="Bo")
    following = [asyncio.create_task(player.follow()) for player in (mover, waiter)]
    place, moves, due = 0, "", time.monotonic()
    while (due := due + SECONDS_BETWEEN_MOVES) < end:
        await mover.await_board(place, moves)
        if mover.room["ending"] != "unfinished":
            for player in (mover, waiter):
                await player.tell("review", number=place)
                await player.tell("again")
            if len(moves) % 2 == 0:
                mover, waiter = waiter, mover
            place, moves, due = place + 1, "", time.monotonic() - dice.random()
            continue
        await asyncio.sleep(due - time.monotonic())
        column = dice.choice(
            [at + 1 for at, row in enumerate(mover.room["board"]["landings"]) if row]
        )
        moves += str(column)
        start = time.monotonic()
        sending = asyncio.create_task(mover.tell("move", number=column))
        await waiter.await_board(place, moves)
        times.append(1000 * (time.monotonic() - start))
        await sending
        mover, waiter = waiter, mover
    await asyncio.sleep(end + SECONDS_BETWEEN_MOVES - time.monotonic())
    for task in following:
        task.cancel()


async def measure(port: int, games: int, seconds: float) -> list[float]:
    times: list[float] = []
    end = time.monotonic() + seconds
    await asyncio.gather(*(play(port, number, end, times) for number in range(games)))
    return sorted(times)


def main(program: str, games: str = "1000", seconds: str = "120") -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    command = [program, "serve", "--port", "0", "--trust-proxy", "127.0.0.1"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env={"HOME": home}, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout is not None
            port = int(server.stdout.readline().split(":")[-1].strip("/\n"))
            times = asyncio.run(measure(port, int(games), float(seconds)))
            peak = Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        finally:
            server.terminate()
    print(f"{len(times)} moves in {games} games; the server's peak memory was {int(peak) >> 10} MB")
    for share in (50, 99, 100):
        print(f"{share}% within {times[(len(times) - 1) * share // 100]:.1f} ms")
    print("Replies:", ", ".join(f"{count} {what}" for what, count in sorted(statuses.items())))


if __name__ == "__main__":
    main(*sys.argv[1:])
