#include "gaze_csv.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <istream>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "arguments.hpp"

namespace aqueduct::cli {
namespace {

constexpr std::size_t longest_row = 4096;
constexpr int last_header_line = 20;
/// Up to here a time is exact to a fraction of a millisecond.
constexpr double largest_csv_number = 1e15;

constexpr std::array<std::string_view, 4> column_names{"t_ms", "x", "y", "valid"};

using Cells = std::vector<std::string>;

/// Cuts the input into rows at line ends of any kind, except inside quotes.
class Rows {
 public:
  explicit Rows(std::istream& input) : input_(input) {}

  bool at_end() { return input_.peek() == std::istream::traits_type::eof(); }

  /// Where the last row began.
  int line() const { return line_; }

  Result<std::string> next() {
    line_ = next_line_;
    std::string row;
    bool quoted = false;
    for (char letter = 0; input_.get(letter);) {
      if (letter == '\r' && input_.peek() == '\n') continue;
      if (letter == '\r' || letter == '\n') {
        ++next_line_;
        if (!quoted) break;
      }
      if (letter == '\0') return failure("this is not plain text; save it as CSV in UTF-8");
      if (letter == '"') quoted = !quoted;
      if (row.size() == longest_row) {
        return failure(fmt::format("the row is longer than {} bytes", longest_row));
      }
      row += letter;
    }
    if (quoted) return failure("a quotation mark is never closed");
    if (row.starts_with("\xEF\xBB\xBF")) row.erase(0, 3);
    return row;
  }

 private:
  std::istream& input_;
  int line_ = 1;
  int next_line_ = 1;
};

/// In lower case, with no quotes and no spaces around them.
Cells cells_of(std::string_view row, char separator) {
  Cells cells(1);
  bool quoted = false;
  for (const char letter : row) {
    if (letter == '"') {
      quoted = !quoted;
    } else if (letter == separator && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
  }
  constexpr std::string_view spaces = " \t\xC2\xA0";  // The last two are a no-break space.
  for (std::string& cell : cells) {
    cell.erase(cell.find_last_not_of(spaces) + 1);
    cell.erase(0, cell.find_first_not_of(spaces));
  }
  return cells;
}

struct Header {
  char separator = ',';
  Cells names;
  std::array<std::size_t, column_names.size()> places{};
};

std::optional<Header> as_header(std::string_view row) {
  for (const char separator : {',', ';', '\t', '|'}) {
    Header header{separator, cells_of(row, separator)};
    std::ranges::replace(header.names, std::string("t ms"), std::string("t_ms"));
    std::ranges::transform(column_names, header.places.begin(), [&](std::string_view name) {
      return static_cast<std::size_t>(std::ranges::find(header.names, name) - header.names.begin());
    });
    if (std::ranges::max(header.places) < header.names.size()) return header;
  }
  return std::nullopt;
}

Result<Header> read_header(Rows& rows) {
  while (!rows.at_end() && rows.line() < last_header_line) {
    const Result<std::string> row = rows.next();
    if (!row) return failure(row.error().cause, {}, rows.line());
    std::optional<Header> header = as_header(*row);
    if (!header) continue;
    for (const std::string_view name : column_names) {
      if (std::ranges::count(header->names, name) == 1) continue;
      return failure(fmt::format("two columns are named {}", name), {}, rows.line());
    }
    return std::move(*header);
  }
  return failure(
      fmt::format("no header with the columns t_ms, x, y and valid in the first {} lines",
                  last_header_line),
      {}, 1);
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, text) != words.end();
}

/// A cell may hold a line end, or what a terminal would take for a command.
std::string without_controls(std::string cause) {
  std::ranges::replace_if(cause, [](unsigned char letter) { return letter < ' '; }, ' ');
  return cause;
}

/// Notices a file in which the only marks are thousands separators, as in 980 and then 1,000.
/// No program writes decimals so: it gives all of a column the same places, or drops the last 0.
class GroupingWatch {
 public:
  void see(std::string_view column, const std::string& cell, int line) {
    const std::size_t mark = cell.find_first_of(".,");
    const std::size_t first = cell.find_first_not_of("+-");
    Column& seen = columns_[column];
    if (mark == std::string::npos) {
      seen.has_bare_number = true;
    } else if (cell.size() != mark + 4 || mark == first || mark > first + 3 || cell[first] == '0') {
      mark_is_decimal_ = true;
    } else if (cell.ends_with('0') && !seen.doubt) {
      seen.doubt = {fmt::format("{} is '{}', which may be in thousands; save the file with no "
                                "thousands separators",
                                column, cell),
                    {},
                    line};
    }
  }

  /// Only the whole file can tell.
  Result<void> verdict() const {
    for (const auto& [name, seen] : columns_) {
      if (!mark_is_decimal_ && seen.has_bare_number && seen.doubt)
        return tl::unexpected(*seen.doubt);
    }
    return {};
  }

 private:
  struct Column {
    bool has_bare_number = false;
    std::optional<Error> doubt;
  };

  std::map<std::string_view, Column> columns_;
  bool mark_is_decimal_ = false;
};

/// Turns the cells of one file's rows into samples.
class SampleParser {
 public:
  explicit SampleParser(Header header) : header_(std::move(header)) {}

  /// Empty for a row that holds no data.
  Result<std::optional<gaze::Sample>> parse(std::string_view row, int line) {
    line_ = line;
    Cells cells = cells_of(row, header_.separator);
    const std::size_t given = cells.size();
    // With more cells, a leading # is a spreadsheet's error, such as #N/A.
    if (cells == header_.names || (given == 1 && row.starts_with('#'))) return std::nullopt;
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (cells.empty()) return std::nullopt;
    if (cells.size() > header_.names.size() || given <= std::ranges::max(header_.places)) {
      return failure(
          fmt::format("the row has {} cells but the header has {}", given, header_.names.size()));
    }
    cells.resize(given);

    const auto [t_ms, x, y, valid] = header_.places;
    const Result<double> time = number("t_ms", cells[t_ms]);
    if (!time) return tl::unexpected(time.error());
    return point(cells[x], cells[y], cells[valid]).map([&](std::optional<Vec2> place) {
      return std::optional(gaze::Sample{Milliseconds(*time), place});
    });
  }

  Result<void> finish() const { return grouping_.verdict(); }

 private:
  Result<std::optional<Vec2>> point(const std::string& x, const std::string& y,
                                    const std::string& valid) {
    const Result<double> flag = is_one_of(valid, {"true", "yes"})   ? 1
                                : is_one_of(valid, {"false", "no"}) ? 0
                                                                    : number("valid", valid);
    if (flag != 0 && flag != 1) return failure(fmt::format("valid is '{}', not 0 or 1", valid));
    const auto missing = [](std::string_view cell) {
      return is_one_of(cell, {"", "nan", "-nan", "na", "inf", "-inf"});
    };
    if (flag == 0 || missing(x) || missing(y)) return std::nullopt;

    const Result<double> across = number("x", x);
    const Result<double> down = number("y", y);
    if (!across || !down) return tl::unexpected((across ? down : across).error());
    return Vec2{static_cast<float>(*across), static_cast<float>(*down)};
  }

  /// A file has one decimal mark. Were both allowed, 1,250 could be read a thousand times too
  /// small.
  Result<double> number(std::string_view column, const std::string& cell) {
    std::string digits = cell.substr(cell.starts_with('+') ? 1 : 0);
    if (const std::size_t mark = digits.find_first_of(".,"); mark != std::string::npos) {
      if (decimal_mark_.value_or(digits[mark]) != digits[mark]) {
        return failure(
            fmt::format("{} is '{}', but earlier numbers have '{}' as their decimal mark; save the "
                        "file with no thousands separators",
                        column, cell, *decimal_mark_));
      }
      decimal_mark_ = std::exchange(digits[mark], '.');
    }
    const std::optional<double> value = parse_number(digits);
    if (value && std::abs(*value) <= largest_csv_number) {
      grouping_.see(column, cell, line_);
      return *value;
    }
    return failure(
        fmt::format("{} is '{}', not a plain number of at most 15 digits", column, cell));
  }

  Header header_;
  std::optional<char> decimal_mark_;
  GroupingWatch grouping_;
  int line_ = 0;
};

}  // namespace

Result<void> read_gaze_csv(std::istream& input,
                           const std::function<void(const gaze::Sample&)>& take) {
  Rows rows(input);
  Result<Header> header = read_header(rows);
  if (!header) return tl::unexpected(header.error());
  SampleParser parser(std::move(*header));
  while (!rows.at_end()) {
    const auto sample = rows.next().and_then(
        [&](const std::string& row) { return parser.parse(row, rows.line()); });
    if (!sample) return failure(without_controls(sample.error().cause), {}, rows.line());
    if (*sample) take(**sample);
  }
  return parser.finish();
}

}  // namespace aqueduct::cli
