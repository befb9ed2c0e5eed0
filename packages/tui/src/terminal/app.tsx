import { Box, Text, useInput } from "ink";
import { memo, useRef, useSyncExternalStore } from "react";
import type { Session } from "../factory/session.js";
import { keysOf } from "./keys-of.js";

const PASTE_START = "[200~";
const PASTE_END = "[201~";

const Row = memo(({ text }: { readonly text: string }) => (
  <Box height={1} flexShrink={0}>
    <Text wrap="truncate-end">{text}</Text>
  </Box>
));

/** Shows a session's frames, and gives it the keys. */
export function App({ session }: { readonly session: Session }) {
  const frame = useSyncExternalStore(session.subscribe, session.frame);
  const isPasting = useRef(false);
  useInput((input, key) => {
    if (input === PASTE_START || input === PASTE_END) isPasting.current = input === PASTE_START;
    else if (isPasting.current && !key.ctrl) session.paste(input);
    else for (const each of keysOf(input, key)) session.press(each);
  });
  return (
    <Box flexDirection="column">
      {frame.map((text, row) => (
        <Row key={row} text={text} />
      ))}
    </Box>
  );
}
