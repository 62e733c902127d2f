# For cmake-lint.
format:
  line_width: 120
lint:
  # Our own variables are in lower case, and most commands are too quick to need a COMMENT.
  disabled_codes: [C0103, C0113]
