import asyncio
import gc
import weakref

from feltwork.server.tuning import collect_garbage


class Knot:
    def __init__(self):
        self.itself = self


async def test_garbage_is_collected_though_python_would_wait_for_more():
    gc.disable()
    collecting, knot = asyncio.create_task(collect_garbage(least_rest=0.01)), weakref.ref(Knot())
    try:
        assert knot()
        async with asyncio.timeout(30):
            while knot():
                await asyncio.sleep(0.01)
    finally:
        collecting.cancel()
        gc.enable()
