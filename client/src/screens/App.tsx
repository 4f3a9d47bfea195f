/** Picks the screen for the address. */
import { useErrorBoundary } from "preact/hooks";
import { readRoomCode } from "../game/roomCode.ts";
import { Tutorial } from "../learn/Tutorial.tsx";
import { FileReplay, StoredReplay } from "../replay/ReplayPage.tsx";
import { Home } from "./lobby/Home.tsx";
import { Leaders } from "./lobby/Leaders.tsx";
import { Me } from "./lobby/Me.tsx";
import { ProfilePage } from "./lobby/Profile.tsx";
import { MatchCall } from "./lobby/Search.tsx";
import { Watch } from "./lobby/Watch.tsx";
import { Broken, UpgradeNote } from "./parts/Reload.tsx";
import { path } from "./route.ts";
import { Room, Shut } from "./table/Room.tsx";

function Screen() {
  const [screen, name = ""] = path.value.split("/");
  const code = readRoomCode(`/r/${name}`);
  switch (screen) {
    case "r":
      return code ? <Room key={code} code={code} /> : <Shut why="unknown_room" />;
    case "replay":
      return code ? <StoredReplay key={code} code={code} /> : <FileReplay />;
    case "p":
      return <ProfilePage key={name} id={name} />;
    case "me":
      return <Me />;
    case "leaders":
      return <Leaders />;
    case "watch":
      return <Watch />;
    case "learn":
      return <Tutorial />;
    default:
      return <Home />;
  }
}

export function App() {
  const [failure] = useErrorBoundary((error) => reportError(error));
  if (failure) return <Broken />;
  return (
    <>
      <Screen />
      <MatchCall />
      <UpgradeNote />
    </>
  );
}
