#include "contest/server/commands.hpp"

#include <atomic>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <iostream>
#include <random>
#include <thread>
#include <utility>

#include "base/options.hpp"
#include "contest/server/dates.hpp"
#include "contest/server/http.hpp"
#include "contest/server/secrets.hpp"
#include "contest/server/single_instance.hpp"
#include "contest/server/system.hpp"
#include "course_file/course_file.hpp"
#include "sim/parse.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::contest {
namespace {

std::atomic<bool> is_stopping = false;

void stop(int /*signal*/ = 0) { is_stopping = true; }

void wait_for_stop() {
  while (!is_stopping) std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

std::string with_entries(const Contest& contest) {
  return describe(contest) + ", with " + std::to_string(contest.entries) +
         (contest.entries == 1 ? " entry" : " entries");
}

/// Names the store and its contests, so that a start in the wrong folder does not look like lost entries.
void describe_store(Store& store, const std::string& file, bool is_new, Time now) {
  constexpr std::size_t most_named = 5;
  std::vector<Contest> contests = store.contests();
  const Contest present = contests.front();
  std::cerr << (is_new ? "This is a new store: " : "Going on with the store ")
            << std::filesystem::absolute(utf8_path(file)).lexically_normal().string() << '\n';
  if (is_new && file == default_file)
    std::cerr << "For an earlier one, start in its folder or name it with --db.\n";
  std::cerr << "The contest is on " << with_entries(present) << ".\n";
  if (store.plan().value_or(Plan{}).daily) std::cerr << "A new course comes at midnight UTC.\n";
  if (present.ends)
    std::cerr << (*present.ends > now ? "It ends at " : "It ended at ") << iso_time(*present.ends) << ".\n";

  std::erase_if(contests,
                [&](const Contest& contest) { return contest.id == present.id || contest.entries == 0; });
  std::ranges::sort(contests, std::greater(),
                    [](const Contest& contest) { return std::pair(contest.ends, contest.id); });
  if (!contests.empty()) std::cerr << "The owner's page can reopen these earlier contests:\n";
  for (std::size_t i = 0; i < std::min(contests.size(), most_named); ++i)
    std::cerr << "  " << with_entries(contests[i]) << '\n';
  if (contests.size() > most_named) std::cerr << "  and " << contests.size() - most_named << " more\n";
}

void prepare_store(const Serve& command, const std::optional<sim::Course>& made) {
  const Time now = std::time(nullptr);
  Store store(command.file, Access::create);
  const std::optional<std::string> trouble = store.check_health();
  const std::optional<Plan> earlier = store.plan();
  // The owner may have started other contests since the last start, and the same command must not end those.
  const std::string options = command.course_options(made);
  const std::optional<std::string> last_options = store.options();
  const bool is_timed = earlier && earlier->contest.ends > now;
  const bool is_as_before = last_options ? options == *last_options : is_timed;
  const std::optional<Plan> plan = is_as_before ? Serve().plan(earlier, now)
                                   : made       ? Plan{{.course = StoredCourse::of(*made)}}
                                                : command.plan(earlier, now);
  // Where today's contest cannot be stored, the last day's list is better than none.
  const bool keeps_last_day = trouble && earlier && earlier->daily && plan && plan->daily &&
                              earlier->contest.course.mode == plan->contest.course.mode;
  if (plan && !keeps_last_day) store.resume(*plan, now);
  if (!trouble && options != last_options) store.set_options(options);
  describe_store(store, command.file, !earlier, now);
  if (trouble)
    std::cerr << "wingbeat-board: cannot store entries: " << *trouble
              << "\nThe list is shown all the same.\n";
}

void announce(const Listener& listener, const std::string& owner_key) {
  const std::vector<std::string> addresses = listener.addresses();
  const std::vector<std::string> network = listener.network_addresses();
  if (network.empty())
    std::cerr << "Only this machine can reach it. For others, be on their network and use --host 0.0.0.0\n";
  else
    std::cerr << "Players on other devices open " << network.front() << '\n';
  if (is_under_wsl())
    std::cerr << "Under WSL, other devices cannot reach it. Use wingbeat-board.exe in Windows.\n";
  std::cerr << "The second link below is the owner's, for you alone. Ctrl+C stops the server.\n";
  std::cout << addresses.front() << '\n' << addresses.front() << "owner#" << owner_key << '\n';
  for (std::size_t i = 1; i < addresses.size(); ++i) std::cout << addresses[i] << '\n';
  std::cout.flush();
}

sim::Course read_course(const std::string& argument) try {
  return course_file::proved(course_file::read_argument(argument));
} catch (const course_file::CourseError& error) {
  throw std::runtime_error("--course " + quote(argument) + ": " + error.what());
}

void serve(const Serve& command, std::span<const StaticFile> built) {
  // The course and the port come first: a start that fails must not change the contest.
  const auto made = command.course ? std::optional(read_course(*command.course)) : std::nullopt;
  catch_stop_signals(stop);
  Listener listener(command.host, command.port);
  prepare_store(command, made);

  const std::string owner_key = new_owner_key();
  Routes routes({command.file, command.origins, command.rate, files_to_serve(built), owner_key,
                 [&] { return listener.network_addresses(); }});
  const HttpServer server(listener, routes);
  announce(listener, owner_key);
  wait_for_stop();
}

void show_owner_page(const std::string& link, const SingleInstance& instance) {
  std::cout << link.substr(0, link.rfind('/') + 1) << '\n' << link << '\n' << std::flush;
  const bool opens = open_in_browser(link, instance.folder());
  std::cerr << "The second link is the owner's, for you alone. "
            << (opens ? "Your browser is opening it.\n" : "Open it in your browser.\n");
}

std::filesystem::path double_click_folder() { return data_folder() / "contest"; }

/// Returns `file` if it exists. Whoever has only ever double-clicked does not know where their store is.
std::string existing_store(const std::string& file) {
  if (std::filesystem::exists(utf8_path(file))) return file;
  throw std::runtime_error("There is no store " + file + ". For that of a double click, add --db \"" +
                           (double_click_folder() / default_file).string() + '"');
}

/// What a double click does.
void launch(std::span<const StaticFile> built) try {
  const SingleInstance instance(double_click_folder());
  if (!instance.is_first()) {
    std::cerr << "Your contest is running already.\n";
    return show_owner_page(instance.await_link(), instance);
  }
  catch_stop_signals(stop);
  const Serve command{.file = (instance.folder() / default_file).string()};
  const std::unique_ptr<Listener> listener = Listener::on_free_port(command.host, command.port);
  prepare_store(command, std::nullopt);

  const std::string owner_key = new_owner_key();
  Routes routes({.file = command.file,
                 .files = files_to_serve(built),
                 .owner_key = owner_key,
                 .network_addresses = [&] { return listener->network_addresses(); },
                 .listener = listener.get(),
                 .stop = [] { stop(); }});
  const HttpServer server(*listener, routes);
  const std::string link = listener->addresses().front() + "owner#" + owner_key;
  instance.publish_link(link);
  show_owner_page(link, instance);
  std::cerr << "Keep this window open. To end, press Stop the server on the owner's page, or Ctrl+C here.\n";
  wait_for_stop();
  // The owner's page is still to get its answer to Stop.
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
} catch (const std::exception& error) {
  show_failure(error.what());
  throw;
}

void list(const List& command) {
  Store store(existing_store(command.file), Access::copy);
  std::vector<Contest> contests = store.contests();
  std::ranges::sort(contests, std::greater(), &Contest::id);
  export_results(store, contests, command.format, std::cout);
}

void remove(const Remove& command) {
  Store store(existing_store(command.file), Access::write);
  for (const std::int64_t id : command.ids) {
    if (store.entry(id).status != Status::listed)
      throw std::runtime_error("There is no entry " + std::to_string(id) + " on a list.");
  }
  for (const Entry& entry : store.set_status(command.ids, Status::removed)) {
    std::cout << "Removed " << entry.id << ", with a score of " << entry.score << ": " << entry.name << '\n';
  }
}

/// The copy is of the store as it is, in whatever version. It goes by way of memory, so that the server never
/// waits for the copy's disk.
void back_up(const Backup& command) {
  Database(existing_store(command.file), Access::copy).copy_to(command.copy);
  std::cout << "Copied the store to " << command.copy << '\n';
}

int complain(const char* message, int status) {
  std::cerr << "wingbeat-board: " << message << '\n';
  return status;
}

}  // namespace

std::optional<Plan> Serve::plan(const std::optional<Plan>& earlier, Time now) const {
  const bool goes_on =
      earlier && !earlier->daily && earlier->contest.course.rules == sim::newest_ruleset().version;
  if (goes_on && !mode && !seed && !daily) return std::nullopt;
  const StoredCourse before = earlier ? earlier->contest.course : StoredCourse::of({});
  const std::optional<sim::Mode> chosen = mode ? mode : sim::parse_mode(before.mode);
  if (!chosen)
    throw StoreError("the store's contest is in a mode of a newer wingbeat-board; update to serve it");
  if (daily || (!seed && earlier && earlier->daily)) return Plan{Contest::daily(*chosen, now), true};
  if (!seed && before.code && chosen == sim::parse_mode(before.mode)) return std::nullopt;
  const std::optional<sim::Seed> known = seed || !earlier ? seed : before.seed;
  return Plan{
      {.course = StoredCourse::of({*chosen, known.value_or(sim::random_seed(std::random_device()()))})}};
}

std::string Serve::course_options(const std::optional<sim::Course>& made) const {
  if (made) return StoredCourse::of(made->unnamed()).code.value_or("");
  std::string text = mode ? std::string(sim::modes[*mode].name) : "";
  if (seed) text.append(" ").append(std::to_string(*seed));
  return daily ? text + " daily" : text;
}

int run_program(int count, const char* const* arguments, std::span<const StaticFile> built) try {
  prepare_output();
  const Command command = read_arguments(count, arguments);
  if (std::holds_alternative<Launch>(command)) launch(built);
  if (const auto* serving = std::get_if<Serve>(&command)) serve(*serving, built);
  if (const auto* listing = std::get_if<List>(&command)) list(*listing);
  if (const auto* removal = std::get_if<Remove>(&command)) remove(*removal);
  if (const auto* backup = std::get_if<Backup>(&command)) back_up(*backup);
  if (const auto* print = std::get_if<Print>(&command)) std::cout << print->text;
  return std::cout.flush() ? 0 : complain("cannot write to standard output", 1);
} catch (const UsageError& error) {
  return complain(error.what(), 2);
} catch (const std::exception& error) {
  return complain(error.what(), 1);
}

}  // namespace wingbeat::contest
