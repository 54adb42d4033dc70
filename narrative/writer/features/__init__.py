"""Articles that look beyond one result."""

from narrative.writer.features.previews import plan_preview
from narrative.writer.features.reviews import plan_review
from narrative.writer.features.roundups import plan_roundup

__all__ = ["plan_preview", "plan_review", "plan_roundup"]
