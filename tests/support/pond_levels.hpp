#pragma once

#include <string_view>

namespace aqueduct::test {

/// Won by digging 3, 2 and damming 5, 2. With no dam, the water runs on past the reservoir.
inline constexpr std::string_view bank_level = R"(
  <level format="2" id="bank" title="Bank" cols="7" rows="4" seconds="15">
    <ground col="0" row="1" rows="3"/><pond col="1" row="1" cols="2" rows="2"/>
    <earth col="3" row="1" rows="2"/><ground col="1" row="3" cols="3"/>
    <reservoir col="4" row="3" facing="north" need="70"/><ground col="5" row="3" cols="2"/>
    <dock kind="spade" count="2"/><dock kind="dam" count="2"/>
    <solution>
      <piece col="3" row="2" kind="spade"/><piece col="5" row="2" kind="dam"/>
    </solution>
  </level>)";

/// A pond drains through a culvert at 2, 1. A straight and an elbow take its water to the
/// reservoir.
inline constexpr std::string_view culvert_level = R"(
  <level format="2" id="culvert" title="Culvert" cols="7" rows="4" seconds="15">
    <ground col="0" row="0" rows="3"/><pond col="1" row="0" rows="2"/>
    <ground col="1" row="2"/><ground col="2" row="0" rows="3"/>
    <pipe col="2" row="1" kind="straight" turn="90"/>
    <ground col="6" row="1"/><pipe col="6" row="1" kind="straight"/>
    <reservoir col="4" row="2" facing="north" need="40"/>
    <dock kind="straight" count="3"/><dock kind="elbow" count="2"/><dock kind="log" count="1"/>
    <solution>
      <pipe col="3" row="1" kind="straight" turn="90"/><pipe col="4" row="1" kind="elbow" turn="180"/>
    </solution>
  </level>)";

}  // namespace aqueduct::test
