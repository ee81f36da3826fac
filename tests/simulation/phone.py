"""A simulated page: it resends until answered, nudges, keeps the newest snapshot, and sleeps."""

import base64

from parlour.refusal import Refusal
from parlour.wire.v2 import frames_pb2
from parlour_local.receiver import Receiver, is_behind, newest

RESEND_MS = 2_000
HEARTBEAT_MS = 10_000
ENTRANCES = ("create_room", "join_room", "resume", "watch")


def text_of(frame):
    return base64.b64encode(frame.SerializeToString()).decode()


class Phone:
    def __init__(self, cloud, referee, label, revision, entrance, code="", **fields):
        self.cloud, self.referee, self.label, self.code = cloud, referee, label, code
        self.revision, self.receiver = revision, Receiver()
        self.token = cloud.rng.randbytes(16)
        self.entrance = (entrance, fields)
        self.state = None
        self.unanswered = {}
        self.connection_id = None
        self.gone = False  # It left, was kicked, or never got in.
        self.counter = 0

    def connect(self):
        if self.connection_id or self.gone:
            return
        self.connection_id = connection_id = f"{self.label}-{self.cloud.rng.getrandbits(32):x}"
        self.connected_ms = self.heard_ms = self.cloud.now_ms
        self.entered = False
        self.cloud.sockets[connection_id] = lambda text: self._receive(connection_id, text)
        for frame in list(self.unanswered.values()):
            if frame.WhichOneof("command") in ENTRANCES:
                del self.unanswered[frame.command_id]
        command, fields = self.entrance
        if self.state and self.state.your_id:
            command, fields = "resume", {}
        self.send(command, token=self.token, **fields)

    def hang_up(self):
        if self.connection_id:
            del self.cloud.sockets[self.connection_id]
            if not self.cloud.fault("no disconnect", 0.2):
                event = self._event("$disconnect")
                delay_ms = self.cloud.rng.randint(0, 8_000)
                self.cloud.later(delay_ms, lambda: self.cloud.invoke(self.cloud.on_socket, event))
            self.connection_id = None

    def send(self, command, **fields):
        frame = frames_pb2.ClientFrame(
            protocol_version=2,
            revision=self.revision,
            command_id=self.cloud.rng.randrange(1, 2**32),
            room_code=self.code,
            game_number=self.state.game_number if self.state else 0,
            snapshot_number=self.state.number if self.state else 0,
            **{command: fields},
        )
        if command == "nudge":
            self._transmit(frame)
        else:
            self.unanswered[frame.command_id] = frame
            self.referee.sent(self, frame)
            self._send_until_answered(frame)

    def look_at_the_clock(self):
        if self.connection_id and self.entered and self.state:
            wake_ms, now_ms = self.state.wake_ms, self.cloud.now_ms
            if (wake_ms and now_ms >= wake_ms) or now_ms >= self.heard_ms + HEARTBEAT_MS:
                self.send("nudge")

    def _send_until_answered(self, frame):
        if frame.command_id in self.unanswered and not self.gone:
            if self.connection_id and (self.entered or frame.WhichOneof("command") in ENTRANCES):
                self._transmit(frame)
            self.cloud.later(RESEND_MS, lambda: self._send_until_answered(frame))

    def _transmit(self, frame):
        event = self._event("$default", text_of(frame))

        def reach_the_gateway():
            received = {**event["requestContext"], "requestTimeEpoch": self.cloud.now_ms}
            self.cloud.invoke(self.cloud.on_socket, {**event, "requestContext": received})

        self.cloud.transmit(reach_the_gateway)

    def _event(self, route, body=None):
        context = {
            "routeKey": route,
            "connectionId": self.connection_id,
            "connectedAt": self.connected_ms,
            "identity": {"sourceIp": "127.0.0.1"},
        }
        return {"requestContext": context, "body": body}

    def _receive(self, connection_id, text):
        if connection_id != self.connection_id:
            return
        if (frame := self.receiver.frame(text)) is None:
            return
        self.heard_ms = self.cloud.now_ms
        if frame.HasField("state"):
            self.referee.shown(self, frame.state)
            self.state, self.code = self.state or frame.state, frame.state.code
        if self.state:
            self.state = newest(self.state, frame)
            self.heard_ms -= HEARTBEAT_MS * is_behind(self.state, frame)
        refusal = frame.reply.refusal
        if refusal not in (Refusal.UNAVAILABLE, Refusal.TOO_FAST) and (
            sent := self.unanswered.pop(frame.reply.command_id, None)
        ):
            command = sent.WhichOneof("command")
            if not refusal:
                self.referee.acknowledged(self, sent)
            self.entered |= command in ENTRANCES and not refusal
            self.gone |= command == "leave" or (command in ENTRANCES and bool(refusal))
        self.gone |= Refusal.KICKED in (refusal, frame.dismissed)
        # Like the page, it finds out what it has missed by coming in again.
        if self.gone or refusal == Refusal.NOT_SEATED or frame.dismissed:
            self.hang_up()
