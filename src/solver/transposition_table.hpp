#pragma once

// The transposition table: proven bounds on scores, shared between threads. It may lose an entry,
// but never takes one position for another.
//
// The hash is the key times an odd number, which is a bijection. The hash's top bits choose a
// bucket of two entries, and an entry is one word:
//
//     | tag: the rest of the hash | work: 4 bits | highest score | lowest score |

#include <connect4/solver.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "solver/zeroed_memory.hpp"

namespace connect4::search {

/// The table does not own its memory. `Word` is the type of the keys.
template <class Word>
class TranspositionTable {
public:
    /// Uses one of `parts` equal parts of `memory`.
    explicit TranspositionTable(const ZeroedMemory& memory, std::size_t part = 0,
                                std::size_t parts = 1)
        : bucketCount_(memory.bytes() / parts / sizeof(Bucket)),
          buckets_(static_cast<Bucket*>(memory.data()) + part * bucketCount_) {}

    static Word hashOf(Word key) {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        if constexpr (isWide) {
            return (key << dataBits) * ((Word{0xD1B54A32D192ED03} << 64) | goldenRatio);
        } else {
            return key * goldenRatio;
        }
    }

    static std::uint64_t topBits(Word hash) {
        return static_cast<std::uint64_t>(hash >> (wordBits - 64));
    }

    void prefetch(Word hash) const { __builtin_prefetch(&bucketOf(hash)); }

    /// The stored bounds, or a range wider than any score if there are none.
    ScoreRange probe(Word hash) const {
        Bucket& bucket = bucketOf(hash);
        const Lock lock(bucket);
        const Word first = read(bucket.first) ^ tagOf(hash);
        const Word second = read(bucket.second) ^ tagOf(hash);
        const Word found = second <= dataMask ? second : 0;
        return rangeOf(first <= dataMask ? first : found);
    }

    /// Merges `range` into the position's entry. A new entry replaces the one in its bucket that
    /// took less work, which is the logarithm of `nodes`.
    void store(Word hash, ScoreRange range, std::uint64_t nodes) const {
        Bucket& bucket = bucketOf(hash);
        const Lock lock(bucket);
        const Word tag = tagOf(hash);
        const Word first = read(bucket.first);
        const Word second = read(bucket.second);
        const bool inFirst = (first ^ tag) <= dataMask;
        const bool inSecond = (second ^ tag) <= dataMask;
        const bool useFirst = inFirst || (!inSecond && workOf(first) <= workOf(second));
        const Word known =
            inFirst ? first : (inSecond ? second : 0);  // NOLINT(*nested-conditional*)

        const int work =
            std::max(workOf(known), std::min(63 - __builtin_clzll(nodes | 1), maxWork));
        const auto [lowest, highest] = range.narrowedBy(rangeOf(known));
        const int data =
            (work << workShift) | ((scoreLimit - 1 - highest) << scoreBits) | (lowest + scoreLimit);
        write(useFirst ? bucket.first : bucket.second, tag | static_cast<Word>(data));

        // One replacement in four ages the bucket's other entry, or old entries would stay for
        // good.
        const Word survivor = useFirst ? second : first;
        const bool ages = known == 0 && topBits(hash) % 4 == 0 && workOf(survivor) > 0;
        write(useFirst ? bucket.second : bucket.first, survivor - (Word{ages} << workShift));
    }

private:
    static constexpr int wordBits = 8 * sizeof(Word);
    static constexpr bool isWide = wordBits > 64;
    static constexpr int scoreBits = isWide ? 7 : 6;
    static constexpr int scoreLimit = 1 << (scoreBits - 1);
    static constexpr int workShift = 2 * scoreBits;
    static constexpr int maxWork = 15;
    static constexpr int dataBits = workShift + 4;
    static constexpr Word dataMask = (Word{1} << dataBits) - 1;

    struct Bucket {
        Word first;
        Word second;
    };

    // Hashes in one bucket are consecutive, so they differ in the tag if there are enough buckets.
    static_assert(isWide || (std::size_t{1} << 20) / sizeof(Bucket) >= std::size_t{1} << dataBits,
                  "keys must stay exact in the smallest table, of 1 MB");
    static_assert(!isWide || Size::maxSide * (Size::maxSide + 1) + dataBits <= wordBits,
                  "a wide tag must hold the whole key");

    /// A narrow entry is read and written whole. A wide one could be torn, so its bucket is locked.
    class Lock {
    public:
        explicit Lock(const Bucket& bucket) {
            if constexpr (isWide) {
                flag_ = &wideLocks[reinterpret_cast<std::uintptr_t>(&bucket) / sizeof(Bucket) %
                                   wideLocks.size()];
                while (flag_->exchange(true, std::memory_order_acquire)) {
                }
            }
        }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() {
            if constexpr (isWide) {
                flag_->store(false, std::memory_order_release);
            }
        }

    private:
        std::atomic<bool>* flag_ = nullptr;
    };

    static Word read(Word& entry) {
        if constexpr (isWide) {
            return entry;
        } else {
            return std::atomic_ref(entry).load(std::memory_order_relaxed);
        }
    }

    static void write(Word& entry, Word value) {
        if constexpr (isWide) {
            entry = value;
        } else {
            std::atomic_ref(entry).store(value, std::memory_order_relaxed);
        }
    }

    static Word tagOf(Word hash) { return isWide ? hash : hash << dataBits; }
    static int workOf(Word entry) { return static_cast<int>(entry >> workShift) & maxWork; }

    /// All-zero bits decode as the widest range, so an empty entry needs no mark.
    static ScoreRange rangeOf(Word entry) {
        constexpr int mask = (1 << scoreBits) - 1;
        const auto data = static_cast<int>(entry & dataMask);
        return {(data & mask) - scoreLimit, scoreLimit - 1 - ((data >> scoreBits) & mask)};
    }

    Bucket& bucketOf(Word hash) const {
        if constexpr (sizeof(std::size_t) < sizeof(std::uint64_t)) {
            // WebAssembly has no wide product. For a power of two, this is the same bucket.
            return buckets_[((topBits(hash) >> 32) * bucketCount_) >> 32];
        } else {
            return buckets_[(__uint128_t{topBits(hash)} * bucketCount_) >> 64];
        }
    }

    static inline std::array<std::atomic<bool>, 65536> wideLocks{};

    std::uint64_t bucketCount_;
    Bucket* buckets_;
};

}  // namespace connect4::search
