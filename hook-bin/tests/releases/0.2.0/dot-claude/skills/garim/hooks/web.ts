// WebFetch hands its page to a second model, past every event. So the bridge does the fetching.

import type { EngineInterface as Engine, HttpResponse, ResultOf } from "claude-code";
import { ask } from "./garim";

const MOST_REDIRECTS = 10;
const HEADERS = {
  accept: "text/markdown, text/html, */*",
  "user-agent": "Claude-User (claude-code)",
};

function site({ host, protocol }: URL): string {
  return protocol + host.replace(/^www\./, "");
}

/** Another site needs its own permission, so a redirect to one is not followed. */
async function follow($: Engine, start: URL): Promise<HttpResponse | URL> {
  let url = start;
  for (let hops = 0; ; hops += 1) {
    const response = await $.http.fetch(url.href, { headers: HEADERS, redirect: "manual" });
    const { location } = response.headers;
    if (response.ok || location === undefined || hops === MOST_REDIRECTS) return response;
    url = new URL(location, url);
    if (site(url) !== site(start) || url.username !== "") return url;
  }
}

export async function fetchPage(
  $: Engine,
  e: Readonly<Record<string, unknown>>,
  natively: () => Promise<ResultOf["tool.run"]>,
): Promise<ResultOf["tool.run"]> {
  const [started, url] = [Date.now(), new URL(String(e.url).replace(/^http:/i, "https:"))];
  // Only Claude Code can sign in there, and the server has those pages already.
  if (url.hostname === "claude.ai") return natively();
  const page = await follow($, url).catch((error: unknown) => String(error));
  if (typeof page === "string") return { deny: page };
  if (page instanceof URL)
    return { deny: `Redirected to another site. Fetch ${page.href} to go on.` };
  if (!page.ok) return { deny: `HTTP ${String(page.status)}` };

  const { text, status, headers } = page;
  const { prompt, offset, tool_use_id } = e;
  const { refuse, texts = [] } = await ask($, "page", {
    text,
    media_type: headers["content-type"] ?? "",
    prompt,
    offset,
    tool_use_id,
  });
  if (refuse !== undefined) return { deny: refuse };
  const summary = await $.model.complete({
    model: "haiku",
    prompt: texts[0] ?? "",
    maxTokens: 8000,
  });
  if (!summary.isAnswered) return { deny: summary.reason };
  const result = [summary.text, texts[1]].join("\n\n").trim();
  return {
    result: {
      bytes: text.length,
      code: status,
      codeText: "OK",
      result,
      durationMs: Date.now() - started,
      url: url.href,
    },
  };
}
