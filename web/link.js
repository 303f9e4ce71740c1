// The game's WebSockets, each known by a number. Messages wait here until the game asks for them.

// Half a minute of steps. A hidden tab that lets more pile up is dropped, and joins again.
const MOST = 1800;
const links = new Map();
let count = 0;

globalThis.keshikLink = {
  open(url) {
    const link = { inbox: [], outbox: [], closed: false };
    links.set(++count, link);
    try {
      link.socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
    } catch {
      link.closed = true;
      return count;
    }
    link.socket.onopen = () => link.outbox.splice(0).forEach((bytes) => link.socket.send(bytes));
    link.socket.onclose = () => (link.closed = true);
    link.socket.onmessage = ({ data }) => link.inbox.push(new Uint8Array(data)) > MOST && link.socket.close();
    return count;
  },
  send(number, bytes) {
    const { socket, outbox } = links.get(number);
    if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
    else if (socket?.readyState === WebSocket.CONNECTING) outbox.push(bytes.slice());
  },
  poll: (number) => links.get(number).inbox.shift(),
  closed: (number) => links.get(number).closed,
  close(number) {
    links.get(number).socket?.close();
    links.delete(number);
  },
};
