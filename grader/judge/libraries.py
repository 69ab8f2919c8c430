"""The only place that imports litellm, because the import must be prepared. It takes two seconds."""

import logging
import os

# Otherwise litellm loads the nearest .env, which may be a graded repository's, and downloads price lists.
os.environ.update(LITELLM_MODE="PRODUCTION", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true")

import litellm

litellm.suppress_debug_info = True
# Failures are reported once, masked, by the judge. This log would repeat them with the request's details.
logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)

__all__ = ["litellm"]
