#include <gmock/gmock.h>

#include <aqueduct/ui/scan_order.hpp>

namespace aqueduct::ui {
namespace {

Controls row_of_controls(int count) {
  Controls controls;
  for (int i = 0; i < count; ++i)
    controls.push_back(
        {.id = std::to_string(i), .area = {10.F * static_cast<float>(i), 0, 10, 10}});
  return controls;
}

std::string in_brackets(const std::vector<Offer>& offers) {
  std::string text;
  for (const Offer& offer : offers)
    text += offer.parts.empty() ? offer.id : '(' + in_brackets(offer.parts) + ')';
  return text;
}

TEST(ScanOrder, OffersThoseWithAPlaceFirstAndThenTheRows) {
  Controls controls = row_of_controls(6);
  controls[4].scan_place = 1;
  controls[0].scan_place = controls[2].scan_place = 7;
  controls[5].scan_place = 0;
  controls[5].enabled = false;
  EXPECT_EQ(in_brackets(scan_order(controls).offers), "4(02)(13)");
}

TEST(ScanOrder, CutsALongRowSoThatAWrongGroupIsSoonLeft) {
  EXPECT_EQ(in_brackets(scan_order(row_of_controls(4)).offers), "(0123)");
  EXPECT_EQ(in_brackets(scan_order(row_of_controls(5)).offers), "((012)(34))");
  EXPECT_EQ(in_brackets(scan_order(row_of_controls(9)).offers), "((012)(345)(678))");
  for (int count = 1; count < 40; ++count) {
    std::vector<Offer> waiting = scan_order(row_of_controls(count)).offers;
    int found = 0;
    while (!waiting.empty()) {
      const Offer offer = waiting.back();
      waiting.pop_back();
      EXPECT_LE(offer.parts.size(), most_parts);
      found += offer.parts.empty() ? 1 : 0;
      waiting.insert(waiting.end(), offer.parts.begin(), offer.parts.end());
    }
    EXPECT_EQ(found, count);
  }
}

}  // namespace
}  // namespace aqueduct::ui
