import { readRoomCode } from "../game/roomCode.ts";
import { Home } from "./Home.tsx";
import { Gone, Room } from "./Room.tsx";
import { path } from "./route.ts";

export function App() {
  if (!path.value.startsWith("r/")) return <Home />;
  const code = readRoomCode(`/${path.value}`);
  return code ? <Room key={code} code={code} /> : <Gone />;
}
