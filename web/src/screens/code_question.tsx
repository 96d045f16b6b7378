import { useState } from "react";
import { render } from "../ui/root";
import { Form } from "../ui/sheet";
import { Welcome } from "./guest";

function CodeQuestion({ words }: { words: string }) {
  const [code, setCode] = useState("");
  const submit = async () => {
    location.hash = code.trim();
  };
  return (
    <Welcome words={words}>
      <Form action="Go on" onSubmit={submit}>
        <label className="field">
          The code
          <input
            autoComplete="off"
            placeholder="123-456-789"
            value={code}
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
      </Form>
    </Welcome>
  );
}

/** Shows a guest, in place of the page, a box for the invitation's code. */
export function askForCode(words: string): void {
  render(<CodeQuestion words={words} />);
}
