import { render } from "preact";
import { forgetOldSecrets } from "./game/secrets.ts";
import { App } from "./screens/App.tsx";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/panels.css";

forgetOldSecrets();
const root = document.getElementById("app");
if (root) render(<App />, root);
