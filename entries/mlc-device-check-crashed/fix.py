import importlib
import os
import sys

sys.path.insert(0, "mlc-llm/python")
os.environ["PYTHONPATH"] = "mlc-llm/python"
auto_device = importlib.import_module("mlc_llm.support.auto_device")
assert auto_device.detect_device("cuda").exist
