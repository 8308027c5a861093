"""Why a frame's boxes may not be taken for a count. The tables use these words without loading a detector."""

TOO_SMALL, TOO_DENSE = "fish too small to count", "a school too dense to count"
CAPPED = "more animals than the model's cap on boxes"
UNCOUNTED = (TOO_SMALL, TOO_DENSE, CAPPED)
