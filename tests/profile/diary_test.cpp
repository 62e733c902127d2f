#include <fmt/core.h>

#include "saves.hpp"

namespace aqueduct::profile {
namespace {

struct Caring : Saves {
  const Occasion monday{"2026-03-09", "pour"};
  const Tally a_minute{60, 4, 20, 1};
};

TEST_F(Caring, TheSettingsOfFormatThreeAreRead) {
  copy_samples("format-3");
  Store store = open();
  EXPECT_EQ(store.settings(), (Settings{.set_up = true,
                                        .name = "Zoë & co",
                                        .plain_picture = 2,
                                        .face_left = 0.1F,
                                        .face_right = 0.2F,
                                        .face_up = 0.15F,
                                        .face_down = 0.25F,
                                        .face_mouth = 0.3F,
                                        .face_brows = 0.06F,
                                        .face_blink = 0.24F,
                                        .plain_look = true,
                                        .accent = Accent::red,
                                        .scan_by_ear = true,
                                        .kept_to = "pour journey",
                                        .locked = true,
                                        .keeps_record = false,
                                        .rest_minutes = 15}));
  EXPECT_THAT(store.take_notices(), testing::IsEmpty());
}

TEST_F(Caring, NoImportTurnsTheRecordOn) {
  Store elsewhere;
  elsewhere.save({.set_up = true, .big_targets = true});
  Store store = open();
  store.save({.set_up = true, .keeps_record = false});
  ASSERT_TRUE(store.import_all(elsewhere.export_all(), "a.xml"));
  EXPECT_TRUE(store.settings().big_targets);
  EXPECT_FALSE(store.settings().keeps_record);
}

TEST_F(Caring, ALockComesNeitherByImportNorToANewPlayer) {
  copy_samples("format-3");
  Store store = open();
  Store elsewhere;
  ASSERT_TRUE(elsewhere.import_all(store.export_all(), "a.xml"));
  elsewhere.switch_to(3);
  EXPECT_EQ(elsewhere.settings().name, "Zoë & co");
  EXPECT_FALSE(elsewhere.settings().locked);

  store.switch_to(5);
  EXPECT_FALSE(store.settings().locked);
  EXPECT_EQ(store.settings().name, "");
}

TEST_F(Caring, TheSampleRecordIsReadAndNeverExported) {
  copy_samples();
  Store store = open();
  EXPECT_EQ(store.diary(), (Diary{{monday, {312.5, 40, 290, 0}},
                                  {{"2026-03-10", "journey"}, {600, 25, 410.25, 3}}}));
  EXPECT_THAT(store.export_all(), testing::Not(testing::HasSubstr("2026-03")));
}

TEST_F(Caring, TwoCopiesAndAFullDiskCountEverythingOnce) {
  Store one = open_on_a_small_disk();
  Store other = open();
  disk_is_full = true;
  one.add_to_diary(monday, a_minute);
  other.add_to_diary(monday, a_minute);
  disk_is_full = false;
  one.add_to_diary(monday, a_minute);
  EXPECT_EQ(open().diary(), (Diary{{monday, {180, 12, 60, 3}}}));
}

TEST_F(Caring, ErasingLeavesNoCopyOfTheRecord) {
  Store store = open();
  store.add_to_diary(monday, a_minute);
  folder.write("player-0/record.damaged-1.xml", monday.date);
  ASSERT_TRUE(store.save_report("csv", monday.date));
  ASSERT_TRUE(store.erase_diary());
  store.save({.keeps_record = false});
  store.add_to_diary(monday, a_minute);
  EXPECT_THAT(store.diary(), testing::IsEmpty());
  for (const auto& [name, bytes] : files())
    EXPECT_EQ(bytes.find(monday.date), std::string::npos) << name;
}

TEST_F(Caring, AFullRecordDropsItsOldestDay) {
  std::string text = R"(<record format="1">)";
  for (int row = 0; row < 2000; ++row)
    text += fmt::format(R"(<played date="{}-01-01" activity="a{}"/>)", 1000 + row / 4, row % 4);
  folder.write("player-0/record.xml", text + "</record>");
  open().add_to_diary(monday, a_minute);
  const Diary diary = open().diary();
  EXPECT_EQ(diary.size(), 1997U);
  EXPECT_EQ(diary.begin()->first.date, "1001-01-01");
  EXPECT_EQ(folder.read("player-0/record.xml").find("1000-01-01"), std::string::npos);
}

}  // namespace
}  // namespace aqueduct::profile
