#include <chrono>
#include <csignal>
#include <random>
#include <thread>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "saves.hpp"
#include "support/long_tests.hpp"

namespace aqueduct::profile {
namespace {

using std::chrono::microseconds;

constexpr int elbows = 8;

/// The real program, playing a row of elbows to turn.
struct Killing : Saves {
  Killing() {
    row.id = "row";
    row.cols = elbows;
    row.rows = 4;
    row.solution.reset();
    row.pipes.clear();
    for (int col = 0; col < elbows; ++col) {
      row.pipes.push_back({puzzle::Kind::elbow, {col, 3}, 0, puzzle::Mode::turnable});
    }
    desk.write("row.xml", write_level(row));
  }

  /// The game makes up the id that it files a level from the command line under.
  std::string id_of_the_draft() const {
    for (const auto& entry :
         std::filesystem::directory_iterator(folder.path() / "player-0/drafts")) {
      const std::string text = folder.read("player-0/drafts/" + entry.path().filename().string());
      const std::size_t id = text.find("puzzle-");
      if (text.find("</draft>") != std::string::npos)
        return text.substr(id, text.find('"', id) - id);
    }
    return {};
  }

  pid_t start(const std::string& script) const {
    desk.write("in", script);
    desk.write("out", "");
    std::string shell = "sh";
    std::string option = "-c";
    std::string command =
        fmt::format("cd '{}' && exec '{}' drive row.xml --size 1280x720 --data-dir '{}' <in >out",
                    desk.path().string(), AQUEDUCT_PROGRAM, folder.path().string());
    const std::array<char*, 4> arguments{shell.data(), option.data(), command.data(), nullptr};
    pid_t game = 0;
    if (posix_spawnp(&game, "sh", nullptr, nullptr, arguments.data(), environ) != 0) std::abort();
    return game;
  }

  /// For each elbow, the command that clicks it.
  std::vector<std::string> find_clicks() const {
    waitpid(start("wait 0\n"), nullptr, 0);
    const nlohmann::json answer = nlohmann::json::parse(desk.read("out"));
    std::vector<std::string> clicks(elbows);
    for (const auto& target : answer["targets"]) {
      for (int col = 0; col < elbows; ++col) {
        if (target["id"] != fmt::format("cell.{}.3", col)) continue;
        clicks[col] =
            fmt::format("click {} {}\n", target["x"].get<int>() + target["w"].get<int>() / 2,
                        target["y"].get<int>() + target["h"].get<int>() / 2);
      }
    }
    return clicks;
  }

  std::size_t answers() const { return std::ranges::count(desk.read("out"), '\n'); }

  /// Whether a save has begun and not ended.
  bool is_saving() const {
    std::error_code error;
    std::filesystem::directory_iterator drafts(folder.path() / "player-0/drafts", error);
    return std::any_of(drafts, {},
                       [](const auto& file) { return file.path().extension() == ".new"; });
  }

  /// Lets it make a few moves, waits for a save to begin, and strikes a moment later.
  /// False if it reached the end of its script first.
  bool kill_while_saving(pid_t game) {
    const auto has_ended = [&] { return waitpid(game, nullptr, WNOHANG) != 0; };
    for (const std::size_t first = 3 + random() % 10; answers() < first;) {
      if (has_ended()) return false;
      std::this_thread::sleep_for(microseconds(500));
    }
    while (!is_saving()) {
      if (has_ended()) return false;
    }
    const auto moment = std::chrono::steady_clock::now() + microseconds(random() % 200);
    while (std::chrono::steady_clock::now() < moment) continue;
    kill(game, SIGKILL);
    int status = 0;
    waitpid(game, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
  }

  test::ScratchFolder desk;
  puzzle::Level row = level;
  std::mt19937 random{1913};
};

TEST_F(Killing, TheGameWhileItSavesLosesOnlyTheMoveInFlight) {
  const int wanted = sweep_size(10, 200);
  const Settings settings{.set_up = true, .choosing = Choosing::click, .dwell_ms = 700};
  open().save(settings);
  open().add_win("small", win);
  const std::vector<std::string> clicks = find_clicks();

  puzzle::Board board = dealt_board(row);
  int kills = 0;
  int half_written = 0;
  for (int round = 0; kills < wanted; ++round) {
    ASSERT_LT(round, 5 * wanted) << "the game is not seen to save";
    // Each game carries on from the last. Element n is the board after n commands.
    std::vector<puzzle::Board> after{board, board};
    std::string script = "wait 600\n";
    for (int move = 0, col = 0; move < 300; ++move) {
      col = (col + 1 + static_cast<int>(random() % (elbows - 1))) % elbows;
      // The first click selects, and the second turns.
      script += clicks[col] + clicks[col];
      after.push_back(after.back());
      after.push_back(apply(row, after.back(), puzzle::Turn{{col, 3}}).value());
    }
    after.push_back(after.back());

    if (kill_while_saving(start(script))) ++kills;
    if (is_saving()) ++half_written;

    Store store = open();
    row.id = id_of_the_draft();
    const std::optional<Draft> draft = store.draft(row);
    ASSERT_TRUE(draft) << "round " << round;
    board = draft->board;
    ASSERT_THAT(board, testing::AnyOf(after.at(answers()), after.at(answers() + 1))) << round;
    ASSERT_EQ(store.settings(), settings);
    ASSERT_EQ(store.record("small"), win);
    ASSERT_THAT(store.take_notices(), testing::IsEmpty());
  }
  fmt::print("{} kills, of which {} left a file half saved\n", kills, half_written);
}

}  // namespace
}  // namespace aqueduct::profile
