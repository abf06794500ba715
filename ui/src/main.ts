import { mount } from "svelte";
import { onOverview } from "./api";
import App from "./App.svelte";
import "./design.css";
import { app } from "./state.svelte";

await Promise.all([app.refresh(), onOverview((overview) => (app.overview = overview))]);
mount(App, { target: document.body });
