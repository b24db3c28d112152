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

# By ISO 15924 code: the families that suit a script, and the package that a finding suggests, which has the first.
# They come before the fallbacks in a game that states its language and for right-to-left text, and otherwise last.
scripts:
  Arab: {package: fontpkg-noto-sans-arabic, fonts: [Noto Sans Arabic, Noto Kufi Arabic, Geeza Pro, Segoe UI]}
  Hebr: {package: fontpkg-heebo, fonts: [Heebo, Noto Sans Hebrew, Arial Hebrew, Segoe UI]}
  Thai: {package: fontpkg-noto-sans-thai, fonts: [Noto Sans Thai, Sarabun, Thonburi, Leelawadee UI]}
  Khmr: {package: fontpkg-noto-sans-khmer, fonts: [Noto Sans Khmer]}
  Laoo: {package: justmytype-intl-sea, fonts: [Noto Sans Lao]}
  Mymr: {package: justmytype-intl-sea, fonts: [Noto Sans Myanmar]}
  Deva: {package: fontpkg-noto-sans-devanagari, fonts: [Noto Sans Devanagari, Kohinoor Devanagari, Nirmala UI]}
  Beng: {package: justmytype-intl-south-asia, fonts: [Noto Sans Bengali, Hind Siliguri]}
  Taml: {package: fontpkg-noto-sans-tamil, fonts: [Noto Sans Tamil]}
  Telu: {package: fontpkg-noto-sans-telugu, fonts: [Noto Sans Telugu]}
  Ethi: {package: justmytype-intl-africa, fonts: [Noto Sans Ethiopic]}
  Jpan: {package: justmytype-intl-cjk, fonts: [Noto Sans JP, Noto Sans CJK JP, Hiragino Sans, Yu Gothic]}
  Kore: {package: justmytype-intl-cjk, fonts: [Noto Sans KR, Noto Sans CJK KR, Apple SD Gothic Neo, Malgun Gothic]}
  Hans: {package: justmytype-intl-cjk, fonts: [Noto Sans SC, Noto Sans CJK SC, PingFang SC, Microsoft YaHei]}
  Hant: {package: justmytype-intl-cjk, fonts: [Noto Sans TC, Noto Sans CJK TC, PingFang TC, Microsoft JhengHei]}
