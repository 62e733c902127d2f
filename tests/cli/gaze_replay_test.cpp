#include <fmt/core.h>
#include <gmock/gmock.h>

#include "program.hpp"

namespace aqueduct::test {
namespace {

/// A look of 1.2 seconds at 50 Hz. In `row`, {} stands for the time.
std::string recording(const std::string& header, std::string_view row, int start = 0) {
  std::string text = header;
  for (int time = start; time < start + 1200; time += 20) {
    text += fmt::format(fmt::runtime(row), time);
  }
  return text;
}

constexpr const char* plain_header = "t_ms,x,y,valid\n";

TEST_F(Program, ReplayPrintsEachSelection) {
  folder.write("a.csv",
               recording(plain_header, "{},150,50,1\n") + recording("", "{},250,150,1\n", 1200));
  const Exit exit = aqueduct("gaze replay a.csv --screen 400x200 --tiles 4x2 --dwell 600");
  EXPECT_EQ(exit.status, 0);
  EXPECT_EQ(exit.out, "t_ms,col,row\n600,1,0\n1800,2,1\n");
}

TEST_F(Program, ReplayReadsFilesAsPeopleSaveThem) {
  for (const std::string& text : {
           recording("\xEF\xBB\xBFt_ms,x,y,valid\r\n", "{},480.5,270,1\r\n"),
           recording(plain_header, "{},480.500,270.000,1\n"),
           recording("t_ms,x,y,valid\n0,480,270,1\n", "{}.000,480,270,1\n", 20),
           recording("size, left|t_ms|x|y|valid\n", "3,1|{}|480,500|270,000|yes\n"),
           recording("t_ms,x,y,valid\r", "{},480.5,270,1\r"),
           recording("My recording\n\nT Ms; X; Y; Valid\n# A note\n",
                     "{}; 480,5; 270; TRUE\n;;;\n"),
           recording("valid\tnote\ty\tx\tt_ms\n", "1.0\t\"two\nlines\"\t2.7e2\t+480\t{}\n"),
           recording("\"t_ms\",\"x\",\"y\",\"valid\",\n", "\"{}\",\"480\",\"270\",\"1\",\n\n"),
       }) {
    folder.write("a.csv", text);
    const Exit exit = aqueduct("gaze replay a.csv");
    EXPECT_EQ(exit.out, "t_ms,col,row\n1000,2,1\n") << exit.err << text.substr(0, 60);
  }
}

TEST_F(Program, ReplaySelectsNothingFromLostRows) {
  for (const char* row : {"{},480,270,0\n", "{},,,0\n", "{},NaN,270,1\n", "{},480,,1\n", ""}) {
    folder.write("a.csv", recording(plain_header, row));
    EXPECT_EQ(aqueduct("gaze replay a.csv").out, "t_ms,col,row\n") << row;
  }
}

TEST_F(Program, ReplayNamesTheLineAndCauseOfAFault) {
  const std::string good = recording(plain_header, "{},480.5,270,1\n");
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "a.csv:1: no header"},
      {"t_ms,x,y\n0,1,1\n", "a.csv:1: no header"},
      {"t_ms,x,x,y,valid\n", "a.csv:1: two columns are named x"},
      {std::string("t\0_\0", 4), "a.csv:1: this is not plain text"},
      {good + "soon,1,1,1\n", "a.csv:62: t_ms is 'soon'"},
      {good + "1300,1,1e99,1\n", "a.csv:62: y is '1e99'"},
      {good + "#N/A,1,1,1\n", "a.csv:62: t_ms is '#n/a'"},
      {good + "1300,1,1,2\n", "a.csv:62: valid is '2'"},
      {good + "1300,1\n", "a.csv:62: the row has 2 cells"},
      {good + "1300,480,5,270,1\n", "a.csv:62: the row has 5 cells"},
      {good + "\"1,300\",1,1,1\n", "a.csv:62: t_ms is '1,300', which may"},
      {good + "1300,\"1,250\",1,1\n", "a.csv:62: x is '1,250', which may"},
      {"t_ms,x,y,valid\n12.001,1,1,1\n12.018,1,1,1\n", "a.csv:2: t_ms is '12.001', which may"},
      {"t_ms,x,y,valid\n980,1,1,1\n\"1,000\",1,1,1\n", "a.csv:3: t_ms is '1,000', which may"},
      {"t_ms;x;y;valid\n0;1.250;1;1\n20;990;1;1\n", "a.csv:2: x is '1.250', which may"},
      {good + "\"1300,1,1,1\n", "a.csv:62: a quotation mark"},
      {good + std::string(4097, ' '), "a.csv:62: the row is longer than 4096"},
  };
  for (const auto& [text, message] : faults) {
    folder.write("a.csv", text);
    const Exit exit = aqueduct("gaze replay a.csv");
    EXPECT_EQ(exit.status, 2) << message;
    EXPECT_EQ(exit.out, "") << message;
    EXPECT_THAT(exit.err, testing::StartsWith(message));
  }
}

TEST_F(Program, ReplayRefusesWhatItCannotRead) {
  EXPECT_EQ(aqueduct("gaze replay none.csv").err, "none.csv: cannot read this file\n");
  EXPECT_EQ(aqueduct("gaze replay .").err, ".: cannot read this file\n");
}

}  // namespace
}  // namespace aqueduct::test
