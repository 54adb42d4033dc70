"""One call to an OpenAI-compatible endpoint, bounded in time and size.

Some local servers ignore `max_completion_tokens`, and then only those two bounds end a reply.
"""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import aclosing, closing

import httpx2
import openai
from openai.types.chat import ChatCompletionMessageParam
from pydantic import BaseModel, Field, ValidationError

from narrative.model_settings import ModelSettings

MAX_REPLY_BYTES = 256 * 1024
# Several times an article's length, since a model's hidden reasoning counts too.
_MAX_TOKENS = 4_000


class NoReply(openai.OpenAIError):
    """In our own words, since a server's or a library's might quote the key.

    The client lets only its own kind of error out of a transport unchanged.
    """


class _Message(BaseModel):
    content: str | None = None


class Reply(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    """The `openai` package's own types take any shape without complaint."""

    choices: list[Reply] = Field(min_length=1)


class _Transport(httpx2.AsyncHTTPTransport):
    """Sends no header but ours, and accepts only a success of bounded size.

    Left alone, the client sends what `OPENAI_*` variables hold, follows redirects and reads without limit.
    """

    def __init__(self, api_key: str) -> None:
        super().__init__()
        self._headers = {
            "Content-Type": "application/json",
            "Accept-Encoding": "identity",
            "User-Agent": "twl",
        }
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key}"

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        bare = httpx2.Request(request.method, request.url, headers=self._headers, content=request.content)
        body = bytearray()
        async with aclosing(await super().handle_async_request(bare)) as response:
            if response.status_code != httpx2.codes.OK:
                raise NoReply(f"the model's server answered with status {response.status_code}")
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise NoReply(f"the reply is larger than the limit of {MAX_REPLY_BYTES // 1024} KiB")
        return httpx2.Response(response.status_code, content=bytes(body))


def complete(settings: ModelSettings, messages: Iterable[ChatCompletionMessageParam]) -> Reply:
    if not settings.base_url.lower().startswith(("http://", "https://")):
        raise NoReply("the model's address does not start with http:// or https://")
    if not all("!" <= character <= "~" for character in settings.api_key):
        raise NoReply("the model's key holds a space or a character that cannot be sent")
    try:
        # The client's own time-out is for each read, so a dripping reply would never reach it.
        body = _run(asyncio.wait_for(_post(settings, messages), settings.timeout_s))
        return _Completion.model_validate_json(body).choices[0]
    except TimeoutError:
        raise NoReply(f"the model did not answer within {settings.timeout_s:g} s") from None
    except openai.APIConnectionError:
        raise NoReply("the connection to the model's server failed") from None
    except httpx2.InvalidURL:
        raise NoReply("the model's address is not valid") from None
    except ValidationError:
        raise NoReply("the reply is not a chat completion") from None


def _run(call: Awaitable[bytes]) -> bytes:
    """Unlike `asyncio.run`, it does not wait for a name look-up that hangs."""
    with closing(asyncio.new_event_loop()) as loop:
        try:
            return loop.run_until_complete(call)
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())


async def _post(settings: ModelSettings, messages: Iterable[ChatCompletionMessageParam]) -> bytes:
    # A proxy from the environment would be another host.
    async with httpx2.AsyncClient(transport=_Transport(settings.api_key), trust_env=False) as http:
        client = openai.AsyncOpenAI(
            base_url=settings.base_url, api_key="left to the transport", http_client=http, max_retries=0
        )
        response = await client.chat.completions.with_raw_response.create(
            model=settings.model, messages=messages, max_completion_tokens=_MAX_TOKENS
        )
    return response.http_response.content
