#include <algorithm>

#include <gmock/gmock.h>

#include <aqueduct/base/random.hpp>
#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/level_file.hpp>
#include <aqueduct/puzzle/share_code.hpp>

#include "../../src/puzzle/share/bits.hpp"
#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

using testing::HasSubstr;

/// Of samples/every-piece.xml. It must be readable for ever: do not edit it.
constexpr std::string_view pinned_code =
    "AQ1-"
    "04WX4KB4RY7EZ8J8MHT25TS67HTQT4J54FXY2A05WSGQEK8FN88FQR56JG24H2MRGPEC8MCGW87FY5YFBKGZWBQYDY64AT"
    "9KZJ74G2MTV86E9HZ0JFQS5QNKKS7BD0SS67M4VNKKS5QNKKS7BB0NXCKSJ1K4478G41DPY";

std::string hostile_text(Random& random) {
  constexpr std::array parts{"<b>", "&amp;", "\"", "'",  "]]>", "../../etc", "%s{}", "-->",
                             "\\",  "ü",     "水", "💧", "a b", "AQ1-",      "&#0;", "</say>"};
  std::string text;
  for (int i = random.below(8); i >= 0; --i) text += parts.at(random.below(parts.size()));
  return text;
}

/// Whole, or in hundredths, or with every bit in use.
double any_number(Random& random, int most) {
  const double whole = 1 + random.below(most - 1);
  return whole + std::array{0.0, random.below(100) / 100.0, 1.0 / (3 + random.below(999))}.at(
                     random.below(3));
}

void add_anything(Level& level, Random& random) {
  const Cell cell{random.below(level.cols), random.below(level.rows)};
  const Side side = all_sides.at(random.below(4));
  Piece piece{all_kinds.at(random.below(all_kinds.size())), cell, random.below(4),
              static_cast<Mode>(random.below(2))};
  piece.shut = piece.kind == Kind::valve && random.below(2) == 0;
  if (!is_pipe(piece.kind)) piece = {piece.kind, cell};
  if (has_link(piece.kind)) piece.link = 1 + random.below(link_count);
  switch (random.below(12)) {
    case 0: level.sources.push_back({cell, side, any_number(random, 1000)}); break;
    case 1: level.reservoirs.push_back({cell, side, any_number(random, 40)}); break;
    case 2: level.rocks.push_back(cell); break;
    case 3: level.dock.push_back({piece.kind, random.below(10000)}); break;
    case 4:
      level.pipework.emplace_back(Course{
          {cell, side},
          any_number(random, 2),
          {Reach{any_number(random, 2), 0.75}, Bend{0.5, -any_number(random, 120)}, Reach{0.25}}});
      break;
    case 5:
      level.lines.push_back(
          {static_cast<Animal>(random.below(3)), static_cast<Moment>(random.below(13)),
           static_cast<Moment>(random.below(13)), random.below(2) == 0 ? "" : "cell.1.2",
           random.below(6) == 0 ? std::nullopt
                                : std::optional(static_cast<Choosing>(random.below(5))),
           hostile_text(random)});
      break;
    case 6:
      level.sources.back().liquid = static_cast<water::Liquid>(random.below(2));
      level.reservoirs.back().fish = random.below(3);
      break;
    case 7: level.reservoirs.back().wants = static_cast<water::Liquid>(random.below(2)); break;
    case 8:
    case 9: level.terrain[cell] = static_cast<Terrain>(random.below(4)); break;
    default: level.pipes.push_back(piece);
  }
}

void add_any_solution(Level& level, Random& random) {
  Board board = dealt_board(level);
  for (int i = 0; i < 20; ++i) {
    const Cell cell{random.below(level.cols), random.below(level.rows)};
    const std::array<Move, 3> moves{Place{all_kinds.at(random.below(all_kinds.size())), cell},
                                    Turn{cell}, Flip{cell}};
    for (const Move& move : moves) board = puzzle::apply(level, board, move).value_or(board);
  }
  level.solution = solution_of(level, board);
  for (const Piece& piece : board.pieces) {
    if (piece.kind == Kind::valve) level.flips.push_back({piece.cell, any_number(random, 10)});
  }
}

Level any_level(Random& random) {
  Level level{.id = hostile_text(random),
              .title = hostile_text(random),
              .landscape = static_cast<Landscape>(random.below(landscape_count)),
              .cols = 2 + random.below(15),
              .rows = 1 + random.below(9),
              .seconds = 10 + any_number(random, 3000),
              .sources = {{{0, 0}, Side::south, 1}},
              .reservoirs = {{{1, 0}, Side::north, 1}}};
  for (int i = random.below(30); i > 0; --i) {
    Level more = level;
    add_anything(more, random);
    if (!fault_of(more)) level = more;
  }
  if (random.below(2) == 0) level.medals = {any_number(random, 100), random.below(50)};
  if (level.medals.water && random.below(2) == 0) {
    add_any_solution(level, random);
    level.medal_solutions = {{static_cast<Medal>(random.below(2)), *level.solution, level.flips}};
    level.solution.reset();
    level.flips.clear();
  }
  if (random.below(4) != 0) add_any_solution(level, random);
  return level;
}

std::string share_complaint(std::string_view text) {
  const Result<Level> level = parse_share_code(text);
  return level ? "accepted" : level.error().cause;
}

TEST(RoundTrip, AnyLevelComesBackTheSameFromAFileAndFromACode) {
  Random random(5);
  std::vector<Level> levels = campaign();
  for (int i = 0; i < sweep_size(100, 3000); ++i) levels.push_back(any_level(random));
  for (const Level& level : levels) {
    const std::string xml = write_level(level);
    ASSERT_TRUE(parse_level(xml, "a.xml") == level) << xml;
    ASSERT_TRUE(parse_share_code(share_code_of(level).value()) == level) << xml;
  }
}

TEST(RoundTrip, AnUnfinishedLevelComesBackAsADraftOnly) {
  Level level = level_of_every_piece();
  level.title.clear();
  level.sources.clear();
  level.reservoirs[0].need = 99;
  level.dock.clear();
  EXPECT_TRUE(parse_unfinished_level(write_level(level), "a.xml") == level);
  EXPECT_FALSE(parse_level(write_level(level), "a.xml"));
  EXPECT_FALSE(share_code_of(level));
}

TEST(RoundTrip, TextThatAFileCannotHoldIsTidiedAndNotLost) {
  Level level = level_of_every_piece();
  level.title = std::string(" a\0b\n\xFF", 6) + std::string(300, 'c');
  EXPECT_EQ(parse_level(write_level(level), "a.xml").value().title, "a b " + std::string(196, 'c'));
}

TEST(FaultOf, NamesTheCauseWithNoLine) {
  Level level = level_of_every_piece();
  EXPECT_EQ(fault_of(level), std::nullopt);
  level.rocks.push_back({0, 2});
  EXPECT_EQ(fault_of(level)->message(), "the pipe at col 0, row 2 overlaps the rock");
  level = level_of_every_piece();
  level.flips[0].cell = {3, 1};
  EXPECT_THAT(fault_of(level)->cause, HasSubstr("no valve to flip at col 3, row 1"));
  level = level_of_every_piece();
  level.pipework[0] = Pipework({{{4, 3}, Side::west}, 1, {Reach{2}, Bend{0.5, -270}, Reach{1}}});
  EXPECT_THAT(fault_of(level)->cause, HasSubstr("runs into itself"));
}

TEST(ShareCode, ThePinnedSampleIsStillWrittenAndRead) {
  EXPECT_EQ(share_code_of(level_of_every_piece()).value(), pinned_code);
  EXPECT_TRUE(parse_share_code(pinned_code) == level_of_every_piece());
}

std::string with_gaps(std::string_view text, std::size_t every, const std::string& gap) {
  std::string broken;
  for (std::size_t at = 0; at < text.size(); at += every)
    broken.append(text.substr(at, every)).append(gap);
  return broken;
}

TEST(ShareCode, SurvivesMailChatAndWebAddresses) {
  const std::string code(pinned_code);
  std::vector<std::string> pastes{"Try FAQ 1, then “" + code + "”, and tell me. Love, Gran",
                                  "https://example.org/aqueduct/#" + code + "?from=chat"};
  for (const char* gap : {" ", "\r\n> > ", "=\n", "\xE2\x80\x8B", "%20", "%0A", "-\n"}) {
    pastes.push_back(with_gaps(code, 7, gap));
  }
  std::string& typed = pastes.emplace_back(code);
  std::ranges::replace(typed, '0', 'O');
  for (char& letter : typed) letter = static_cast<char>(std::tolower(letter));
  for (const std::string& paste : pastes)
    EXPECT_TRUE(parse_share_code(paste) == level_of_every_piece()) << paste;
}

TEST(ShareCode, SurvivesQuotedPrintableHtmlAndQuoting) {
  for (const char* gap : {"=20\r\n",     "=0D=0A",    "=C2=A0",     "=E2=80=8B",
                          "<br>",        "<BR />\n",  "<wbr>",      "</div><div dir=\"ltr\">",
                          "<o:p></o:p>", "&nbsp;",    "&#8203;",    "&#xA0;",
                          "&shy;",       "<br>&gt; ", "&lt;br&gt;", "&amp;nbsp;",
                          "\n  JS> ",    "\n| ",      "%3E%20",     "%E2%80%8B",
                          "%250A",       "%3Cbr%3E"}) {
    const std::string mail =
        "<p>Try this: " + with_gaps(pinned_code, 23, gap) + "</p>Love,&nbsp;Gran";
    EXPECT_TRUE(parse_share_code(mail) == level_of_every_piece()) << gap;
    if (gap[0] == '=') continue;
    EXPECT_TRUE(parse_share_code(with_gaps(mail, 75, "=\r\n")) == level_of_every_piece())
        << gap << " in broken lines";
  }
}

TEST(ShareCode, IsFoundInALinkAndWhereABrokenLineOnlyLooksLikeAnEscape) {
  const std::string code(pinned_code);
  for (const std::string& paste :
       {with_gaps(code, 2, "="), "<a href=3D\"https://example.org/#" + code + "\">here</a>",
        "<" + with_gaps(code, 30, "=20\n") + ">", "AQ1&#45;" + code.substr(4)}) {
    EXPECT_TRUE(parse_share_code(paste) == level_of_every_piece()) << paste;
  }
  EXPECT_THAT(share_complaint(with_gaps(code.substr(0, code.size() - 1), 9, "<br>")),
              HasSubstr("is missing"));
}

TEST(ShareCode, AWrongCodeIsToldWhatIsWrong) {
  const std::string code(pinned_code);
  EXPECT_THAT(share_complaint("hello"), HasSubstr("no share code"));
  EXPECT_THAT(share_complaint("AQ9" + code.substr(3)), HasSubstr("newer"));
  EXPECT_THAT(share_complaint(code + std::string(longest_paste, ' ')), HasSubstr("too long"));
  for (std::size_t at = 4; at < code.size(); ++at) {
    std::string wrong = code;
    wrong[at] = wrong[at] == 'X' ? 'Y' : 'X';
    EXPECT_THAT(share_complaint(wrong), HasSubstr("copy")) << at;
    EXPECT_THAT(share_complaint(code.substr(0, at)), HasSubstr("is missing")) << at;
  }
}

TEST(ShareCode, ALevelPastTheLimitIsRefused) {
  Level level = level_of_every_piece();
  level.lines.assign(40, {.text = std::string(400, 'X')});
  EXPECT_THAT(share_code_of(level).error().cause, HasSubstr("send its file"));
}

TEST(ShareCode, DamageThatPassedTheChecksumWouldStillBeHarmless) {
  const Bits sound = packed(level_of_every_piece());
  int refused = 0;
  for (std::size_t at = 0; at < sound.size(); ++at) {
    Bits bits = sound;
    bits[at].flip();
    const std::optional<Level> level = unpacked(bits, 1);
    if (!level || fault_of(*level)) ++refused;
    bits.resize(at);
    EXPECT_FALSE(unpacked(bits, 1));
  }
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace aqueduct::puzzle
