#include <gmock/gmock.h>

#include <aqueduct/ui/bubble_art.hpp>
#include <aqueduct/ui/canvas.hpp>

namespace aqueduct::ui {
namespace {

TEST(Wrap, BreaksAtSpacesAndNewlines) {
  const Font font;
  const float width = font.width("one two", 20, Weight::regular) + 1;
  EXPECT_THAT(wrap(font, "one two three\n\nfour", {.size = 20}, width),
              testing::ElementsAre("one two", "three", "", "four"));
}

TEST(Wrap, BreaksALongWordBetweenLetters) {
  const Font font;
  const float width = font.width("üüü", 20, Weight::regular) + 1;
  EXPECT_THAT(wrap(font, "üüüüü", {.size = 20}, width), testing::ElementsAre("üüü", "üü"));
}

TEST(Canvas, AParagraphShrinksAWordRatherThanBreakIt) {
  const Font font;
  DrawList list;
  const float width = 0.8F * font.width("Automatic", 30, Weight::regular);
  Canvas{list, font}.paragraph("Automatic", {0, 0, width, 200}, {.size = 30});
  ASSERT_EQ(list.size(), 1U);
  EXPECT_EQ(std::get<Text>(list.front()).text, "Automatic");
}

TEST(Canvas, AParagraphLeavesNoStrayWordOnItsLastLine) {
  const Font font;
  DrawList list;
  const float width = font.width("one one one one one", 30, Weight::regular) + 1;
  Canvas{list, font}.paragraph("one one one one one one", {0, 0, width, 200}, {.size = 30});
  ASSERT_EQ(list.size(), 2U);
  EXPECT_EQ(std::get<Text>(list.back()).text, "one one one");
}

TEST(Canvas, TheLinesOfABubbleAreOneSizeWhenTextIsLarge) {
  const Font font;
  Layout layout;
  layout.style.text_scale = 1.5F;
  const std::string text = "A line that is rather long\nShort";
  const Vec2 size = measure_bubble(font, layout, text, false);
  DrawList list;
  draw_bubble({list, font, layout.style.text_scale}, layout,
              {.text = text, .area = {0, 0, size.x, size.y}, .scale = 1}, {});
  EXPECT_EQ(std::get<Text>(list.back()).size, std::get<Text>(list[list.size() - 2]).size);
}

TEST(Canvas, TextOfAnyLengthStaysInItsArea) {
  const Font font;
  const Rect area{100, 100, 200, 80};
  for (std::string text = "Wide words"; text.size() < 3000; text += text) {
    DrawList list;
    Canvas{list, font}.line(text, area, {.size = 30});
    Canvas{list, font}.paragraph(text, area, {.size = 30});
    ASSERT_GE(list.size(), 2U);
    for (const Drawing& drawing : list) {
      const Text& line = std::get<Text>(drawing);
      EXPECT_TRUE(area.grown(0.5F).contains(line.origin));
      EXPECT_LE(line.origin.x + font.width(line.text, line.size, line.weight), area.right() + 0.5F);
    }
  }
}

}  // namespace
}  // namespace aqueduct::ui
