#include "board/commands.hpp"

#include <csignal>
#include <ctime>
#include <iostream>
#include <random>

#include "base/options.hpp"
#include "board/http.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::board {
namespace {

/// From here on, also in new threads, Ctrl+C and a polite kill wait to be collected with `sigwait`.
sigset_t hold_stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  // A closed pipe and a file past its quota are errors to report, not reasons to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return signals;
}

void announce(const Serve& command, const ContestConfig& config, const std::vector<std::string>& addresses) {
  for (const std::string& address : addresses) std::cout << address << '\n';
  std::cout.flush();
  std::cerr << "The contest is on " << describe(config.contest_at(std::time(nullptr)))
            << (config.seed ? "" : ", with a new course at midnight UTC") << ".\nIts entries are kept in "
            << command.file << ". Ctrl+C stops the server.\n";
  if (command.host == Serve().host) {
    std::cerr << "Only this machine can reach it. For others on your network, add --host 0.0.0.0\n";
  }
}

void serve(const Serve& command, std::span<const BuiltFile> built) {
  const sigset_t stop_signals = hold_stop_signals();
  // The port comes first: a start that fails must not change the contest.
  const Listener listener(command.host, command.port);
  Store store(command.file, Store::IfMissing::create);
  const ContestConfig config = command.config(store.config());
  store.set_config(config);

  Routes routes({command.file, config, command.origins, command.rate, page_for(config, built)});
  const HttpServer server(listener, routes);
  announce(command, config, listener.addresses());
  int received = 0;
  sigwait(&stop_signals, &received);
}

void list(const List& command) {
  Store store(command.file, Store::IfMissing::fail);
  write_listing(store, command.format, std::cout);
}

void remove(const Remove& command) {
  for (const Entry& entry : Store(command.file, Store::IfMissing::fail).remove(command.ids)) {
    std::cout << "Removed " << entry.id << ", with a score of " << entry.score << ": " << entry.name << '\n';
  }
}

int complain(const char* message, int status) {
  std::cerr << "wingbeat-board: " << message << '\n';
  return status;
}

}  // namespace

ContestConfig Serve::config(const std::optional<ContestConfig>& earlier) const {
  ContestConfig config = earlier ? *earlier : ContestConfig{.seed = sim::random_seed(std::random_device()())};
  if (mode) config.mode = *mode;
  if (seed || daily) config.seed = seed;
  return config;
}

int run_program(int count, const char* const* arguments, std::span<const BuiltFile> built) try {
  const Command command = read_arguments(count, arguments);
  if (const auto* serving = std::get_if<Serve>(&command)) serve(*serving, built);
  if (const auto* listing = std::get_if<List>(&command)) list(*listing);
  if (const auto* removal = std::get_if<Remove>(&command)) remove(*removal);
  if (const auto* print = std::get_if<Print>(&command)) std::cout << print->text;
  return std::cout.flush() ? 0 : complain("cannot write to standard output", 1);
} catch (const UsageError& error) {
  return complain(error.what(), 2);
} catch (const std::exception& error) {
  return complain(error.what(), 1);
}

}  // namespace wingbeat::board
