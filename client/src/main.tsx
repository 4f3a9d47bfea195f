import { render } from "preact";
import { followPreferences } from "./feel/theme.ts";
import { forgetOldSecrets } from "./game/secrets.ts";
import { refreshName } from "./net/identity.ts";
import { App } from "./screens/App.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/players.css";
import "./styles/panels.css";
import "./styles/moments.css";

followPreferences();
forgetOldSecrets();
refreshName();
const root = document.getElementById("app");
if (root) render(<App />, root);
