"""Two libraries that we listen with report to their makers unless they are told not to.

ONNX Runtime, which runs the speech detector, stores a device id and uploads events. The Hugging Face hub's client
describes the machine's software in each request. Each reads its switch from the environment once, as it loads.
"""

import os


def switch_off() -> None:
    """Load both libraries with their telemetry off, for the whole process."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

    import onnxruntime
    from huggingface_hub import constants

    # The program that uses us may have loaded them already, and then they no longer look at the environment.
    onnxruntime.disable_telemetry_events()
    constants.HF_HUB_DISABLE_TELEMETRY = True
