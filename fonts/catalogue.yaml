# The font files come from fontpkg packages (see pyproject.toml) or the system; none is kept here.

# For text whose template names no font. It covers Latin, Greek and Cyrillic.
default: Fira Sans

# Tried in this order, where installed, for a character that the named fonts, the game's own and the default lack.
# Every other system font is tried after them.
fallbacks:
  - Noto Sans
  - Noto Sans CJK SC
  - Noto Sans CJK JP
  - Noto Sans SC
  - Noto Sans JP
  - Noto Sans KR
  - PingFang SC
  - Hiragino Sans GB
  - Hiragino Sans
  - Apple SD Gothic Neo
  - Microsoft YaHei
  - Yu Gothic
  - Malgun Gothic
  - Noto Sans Symbols
  - Noto Sans Symbols 2
  - Segoe UI Symbol
  - Apple Symbols
  - DejaVu Sans
