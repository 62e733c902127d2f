#include <algorithm>
#include <iterator>
#include <set>

#include <gmock/gmock.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/share_code.hpp>
#include <aqueduct/screens/language.hpp>
#include <aqueduct/trackers/state.hpp>
#include <aqueduct/ui/font.hpp>

#include "player.hpp"

namespace aqueduct::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Each as its number and its format. A stray brace counts as one too, and so
/// does mixing numbered ones with plain ones, which fmt refuses.
std::set<std::string> placeholders_in(std::string_view text) {
  std::set<std::string> found;
  std::size_t unnumbered = 0;
  std::size_t count = 0;
  for (std::size_t at = text.find_first_of("{}"); at != std::string::npos; ++count) {
    const std::size_t end = text.find_first_of("{}", at + 1);
    if (text[at] != '{' || end == std::string::npos || text[end] != '}') return {"stray"};
    const std::string inside(text.substr(at + 1, end - at - 1));
    found.insert(inside.empty() || inside[0] == ':' ? std::to_string(unnumbered++) + inside
                                                    : inside);
    at = text.find_first_of("{}", end + 1);
  }
  if (unnumbered != 0 && unnumbered != count) found.insert("mixed");
  return found;
}

TEST(Language, IsTheChosenOneThenTheSystemsThenEnglish) {
  EXPECT_EQ(game::language_for("", {}).tag, "en");
  EXPECT_EQ(game::language_for("", {"cy", "es-MX", "en"}).tag, "es");
  EXPECT_EQ(game::language_for("", {"en-GB", "es"}).tag, "en");
  EXPECT_EQ(game::language_for("", {"est"}).tag, "en");
  EXPECT_EQ(game::language_for("en", {"es"}).tag, "en");
  EXPECT_EQ(game::language_for("ES_mx", {"en"}).tag, "es");
  EXPECT_EQ(game::language_for("tlh", {"es"}).tag, "es");
}

TEST(Language, TheSystemsIsUsedUntilAnotherIsChosen) {
  Player player;
  player.move_to({.languages = {"es-419"}}, {});
  EXPECT_THAT(player.text(), HasSubstr("¡Hola!"));

  player.move_to({.languages = {"es-419"}});
  EXPECT_EQ(player.game.language(), "es");
  player.select_all({"settings", "language"});
  EXPECT_THAT(player.text(), HasSubstr("English\n"));
  EXPECT_THAT(player.text(), HasSubstr("traducido por un modelo"));
  player.select("language.en");
  EXPECT_EQ(player.game.language(), "en");
  EXPECT_THAT(player.text(), HasSubstr("Settings"));
  player.select_all({"language", "language.system"});
  EXPECT_THAT(player.text(), HasSubstr("Ajustes"));
}

TEST(Language, AChangeInTheMiddleOfALevelLeavesNoEnglishBehind) {
  const std::vector<std::vector<std::string>> ways_in{
      {"map", "chapter.valley", "level.crooked-ditch", "next"},
      {"endless", "endless.turn.1"},
      {"sandbox"}};
  for (const std::vector<std::string>& way_in : ways_in) {
    const auto seen_after = [&](const std::string& first_language) {
      Player player;
      player.move_to({.languages = {first_language}});
      player.select_all(way_in);
      player.await_the_level();
      player.select_all({"menu", "settings", "language", "language.es", "back"});
      const std::string paused = player.text();
      player.select("resume");
      player.wait(1000);
      return paused + player.text();
    };
    const std::string seen = seen_after("en");
    EXPECT_THAT(seen, HasSubstr("Deshacer"));
    EXPECT_EQ(seen, seen_after("es"));
  }
}

TEST(Language, APlayersOwnTitleAndLinesStayTheirs) {
  Player player;
  player.move_to({.languages = {"es"}});
  puzzle::Level level = puzzle::campaign().front();
  player.open(level);
  EXPECT_THAT(player.text(), Not(HasSubstr(level.title)));

  level.title = "Water";
  level.lines = {{.text = "Go back"}};
  player.open(level);
  player.wait(1000);
  EXPECT_THAT(player.text(), HasSubstr("Water\n"));
  EXPECT_THAT(player.text(), HasSubstr("Go back\n"));
}

TEST(Language, ABadShareCodeIsExplainedInIt) {
  Player player;
  player.move_to({.languages = {"es"}});
  player.open(puzzle::parse_share_code("hola"));
  EXPECT_THAT(player.text(), HasSubstr("código"));
}

TEST(Catalogues, HoldTheLevelsAndTheAdviceAsTheGameReadsThem) {
  std::vector<std::string> texts(trackers::all_advice().begin(), trackers::all_advice().end());
  std::vector<puzzle::Level> levels = puzzle::campaign();
  levels.push_back(puzzle::tutorial());
  for (const puzzle::Level& level : levels) {
    texts.push_back(level.title);
    std::ranges::transform(level.lines, std::back_inserter(texts), &puzzle::Line::text);
  }
  for (const game::Language& language : game::languages().subspan(1)) {
    for (const std::string& text : texts) EXPECT_TRUE(language.catalogue.contains(text)) << text;
  }
}

TEST(Catalogues, KeepEveryPlaceholder) {
  EXPECT_EQ(placeholders_in("{1:.1f} {0}"), placeholders_in("{} {:.1f}"));
  for (const char* wrong : {"{}", "{0} {0}", "{} {1}", "{} {} }", "{0} {2}"})
    EXPECT_NE(placeholders_in(wrong), placeholders_in("{} {}")) << wrong;
  for (const game::Language& language : game::languages()) {
    for (const auto& [english, translated] : language.catalogue)
      EXPECT_EQ(placeholders_in(translated), placeholders_in(english)) << translated;
  }
}

TEST(Catalogues, NeedNoGlyphThatTheFontLacks) {
  const ui::Font font;
  const auto can_be_drawn = [&](std::string_view text) {
    return std::ranges::all_of(std::array{ui::Weight::regular, ui::Weight::bold}, [&](auto weight) {
      return std::ranges::count(font.glyphs(text, 1, weight), 0U, &ui::Glyph::index) == 0;
    });
  };
  EXPECT_FALSE(can_be_drawn("물"));
  for (const game::Language& language : game::languages()) {
    EXPECT_THAT(language.name, Not(testing::IsEmpty()));
    EXPECT_TRUE(can_be_drawn(language.name + language.note)) << language.tag;
    for (const auto& [english, translated] : language.catalogue) {
      EXPECT_TRUE(can_be_drawn(english)) << english;
      EXPECT_TRUE(can_be_drawn(translated)) << translated;
    }
  }
}

}  // namespace
}  // namespace aqueduct::test
