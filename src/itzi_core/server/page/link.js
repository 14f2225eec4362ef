// The line to the server. Views come over a WebSocket. Commands go by HTTP, so that each has a reply to wait for.

const SILENCE = 12000; // the server speaks every five seconds
const PATIENCE = 4000;
const LISTENING = 20000;

export class Refusal extends Error {}

export const query = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => (value ?? "") !== ""));

// `body` is sent as JSON, unless it is a clip.
export async function call(path, body, token) {
  const isClip = body instanceof Blob;
  const response = await fetch(`v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": isClip ? "application/octet-stream" : "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: isClip ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(isClip ? LISTENING : PATIENCE),
  });
  const reply = await response.json();
  if (response.status >= 500) throw new Error(reply.message);
  if (!response.ok) throw Object.assign(new Refusal(reply.message), { code: reply.code });
  return reply;
}

// Calls `on.view`, `on.online` and, when the seat is gone for good, `on.lost`. Returns a function that hangs up.
export function listen(code, token, on) {
  let socket, timer;
  const drop = () => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
  const retry = (delay) => {
    drop();
    on.online(false);
    timer = setTimeout(open, delay);
  };
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => retry(0), SILENCE);
  };
  function open() {
    socket = new WebSocket(new URL(`v1/tables/${code}/ws`, location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onclose = () => retry(1000);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      expectMore();
      if (message.type === "view") {
        on.online(true);
        on.view(message.view, message.events);
      } else if (["bad_token", "unknown_table"].includes(message.code)) {
        drop();
        on.lost(message.message);
      }
    };
    expectMore();
  }
  open();
  return drop;
}
