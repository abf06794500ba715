import { mount } from "svelte";
import { api } from "./api";
import App from "./App.svelte";
import "./design.css";
import { app } from "./state.svelte";

await Promise.all([app.refresh(), api.onOverview((overview) => (app.overview = overview))]);
mount(App, { target: document.body });
