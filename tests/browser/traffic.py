"""What passes on a tab's sockets: a record of it, and a cable that a test can tamper with."""

import base64

from parlour.wire.v2.frames_pb2 import ClientFrame, ServerFrame


class Traffic:
    def __init__(self, page):
        self.sockets = 0
        self.sent = []
        self.received = []
        self.received_bytes = b""
        page.on("websocket", self._follow)

    @property
    def state(self):
        """The newest snapshot."""
        return next(frame.state for frame in reversed(self.received) if frame.HasField("state"))

    def done_ids(self):
        """Everyone whom a snapshot or a progress frame has shown as done."""
        games = [each.cat_dog_fish for f in self.received for each in (f.state, f.progress)]
        return {seat_id for game in games for seat_id in game.writing.done_ids}

    def mentions(self, *words):
        """Those of `words` that any received frame holds, in any field and any case."""
        return [word for word in words if word.lower().encode() in self.received_bytes.lower()]

    def acknowledged_sheet(self):
        accepted = {frame.reply.command_id for frame in self.received if not frame.reply.refusal}
        saves = [
            frame.cat_dog_fish.save_sheet for frame in self.sent if frame.command_id in accepted
        ]
        newest = max(saves, key=lambda save: save.counter, default=None)
        return list(newest.answers) if newest else []

    def words_played(self):
        """A resend has the same id, and counts once."""
        moves = {frame.command_id: frame.chain for frame in self.sent}.values()
        return [move.play_word.word for move in moves if move.HasField("play_word")]

    def _follow(self, socket):
        self.sockets += 1
        socket.on("framesent", lambda text: self.sent.append(decode(ClientFrame, text)))
        socket.on("framereceived", self._receive)

    def _receive(self, text):
        self.received_bytes += base64.b64decode(text, validate=True)
        self.received.append(decode(ServerFrame, text))


class Cable:
    """Stands between a page and the real server. Lay it before the page is opened.

    `edit_sent` and `edit_received` may change each frame in place.
    """

    def __init__(self, page):
        self.attempts = 0
        self.silent = False  # Sockets stay open and carry nothing.
        self.drops = lambda frame: False  # Of those that the server sends.
        self.edit_sent = self.edit_received = lambda frame: None
        self._cut = False
        self._ends = []
        page.route_web_socket("**/ws", self._connect)

    def hang_up(self):
        """Close the socket as the gateway does after two hours."""
        ends, self._ends = self._ends, []
        for end in ends:
            end.close(code=1000, reason="Going away")

    def cut(self):
        self._cut = True
        self.hang_up()

    def mend(self):
        self._cut = self.silent = False

    def _connect(self, page_end):
        self.attempts += 1
        if self._cut:
            page_end.close()
            return
        server_end = page_end.connect_to_server()
        self._ends = [page_end, server_end]
        page_end.on_message(lambda text: self._pass(ClientFrame, text, self.edit_sent, server_end))
        server_end.on_message(
            lambda text: self._pass(ServerFrame, text, self.edit_received, page_end)
        )

    def _pass(self, kind, text, edit, onward):
        frame = decode(kind, text)
        if not (self.silent or (kind is ServerFrame and self.drops(frame))):
            edit(frame)
            onward.send(base64.b64encode(frame.SerializeToString()).decode())


def decode(kind, text):
    return kind.FromString(base64.b64decode(text, validate=True))
