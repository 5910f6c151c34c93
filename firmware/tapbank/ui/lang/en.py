"""English, whose texts stand in the code."""

LANGUAGE: "tuple[str, str, dict[str, dict[str, str]]]" = "English", ",", {}
