#include <sstream>

#include <CLI/CLI.hpp>

#include "base/options.hpp"
#include "contest/server/clients.hpp"
#include "contest/server/commands.hpp"
#include "sim/parse.hpp"

namespace wingbeat::contest {
namespace {

/// CLI11's own numbers would take 010 for 8.
CLI::Option* add_number(CLI::App& parser, const char* option, int& number, int highest,
                        const std::string& about) {
  const auto read = [=, &number](const CLI::results_t& texts) {
    number = read_number(option, texts.back(), 0, highest);
    return true;
  };
  return parser.add_option(option, read, about)->type_name("N")->default_str(std::to_string(number));
}

void add_file(CLI::App& parser, std::string& file) {
  parser.add_option("--db", file, "The store")->type_name("FILE")->capture_default_str();
}

void describe(CLI::App& parser, Serve& serve) {
  const auto read_mode = [&](const std::string& text) {
    serve.mode = required(sim::parse_mode(text), "--mode", text, "one of " + sim::mode_names());
  };
  const auto read_seed = [&](const std::string& text) {
    serve.seed = read_number("--seed", text, -sim::max_seed, sim::max_seed);
  };
  const auto read_origins = [&](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      serve.origins.push_back(required(origin_of(text), "--allow-origin", text,
                                       "one site's address in ASCII, such as https://example.org"));
    }
  };
  add_file(parser, serve.file);
  parser.add_option("--host", serve.host, "The address to listen on; 0.0.0.0 is all")
      ->type_name("H")
      ->capture_default_str();
  add_number(parser, "--port", serve.port, 65535, "0 takes a free one");
  auto* mode =
      parser.add_option_function<std::string>("--mode", read_mode, "The rules: " + sim::mode_names())
          ->type_name("M");
  auto* seed = parser.add_option_function<std::string>("--seed", read_seed, "The course: a whole number");
  auto* daily = parser.add_flag("--daily", serve.daily, "Each day's course, with a new list at midnight UTC")
                    ->excludes(seed->type_name("N"));
  parser.add_option("--course", serve.course, "A made course: its code, a link, or a file")
      ->type_name("COURSE")
      ->excludes(mode, seed, daily);
  parser
      .add_option_function<std::vector<std::string>>("--allow-origin", read_origins,
                                                     "Another site that may post")
      ->type_name("ORIGIN");
  add_number(parser, "--rate", serve.rate, 1'000'000'000, "Entries a minute from one client; 0 is no limit");
  parser.footer(
      "With no mode or course, or the same as last time, the store's contest goes on. A new store gets a "
      "random course.");
}

void describe(CLI::App& parser, List& list) {
  add_file(parser, list.file);
  auto* json =
      parser.add_flag_callback("--json", [&] { list.format = Format::json; }, "A line of JSON for each");
  parser.add_flag_callback("--csv", [&] { list.format = Format::csv; }, "For a spreadsheet")->excludes(json);
}

void describe(CLI::App& parser, Remove& remove) {
  const auto read_ids = [&](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      remove.ids.push_back(required(parse_integer(text, 1, INT64_MAX), "remove", text, "an ID from `list`"));
    }
  };
  add_file(parser, remove.file);
  parser.add_option_function<std::vector<std::string>>("ID", read_ids, "As `list` shows it")
      ->type_name("")
      ->delimiter(',')
      ->required();
}

void describe(CLI::App& parser, Backup& backup) {
  add_file(parser, backup.file);
  parser.add_option("COPY", backup.copy, "A new file")->type_name("")->required();
}

}  // namespace

Command read_arguments(int count, const char* const* arguments) {
  CLI::App parser("A Wingbeat contest: a page with the game, and a top list of verified runs.",
                  "wingbeat-board");
  parser.set_version_flag("--version", "wingbeat-board " WINGBEAT_VERSION);
  parser.require_subcommand(0, 1);

  Command chosen;
  const auto add = [&](auto& command, const char* name, const char* about) {
    CLI::App* own = parser.add_subcommand(name, about);
    describe(*own, command);
    own->callback([&] { chosen = command; });
  };
  Serve serve;
  List list;
  Remove remove;
  Backup backup;
  add(serve, "serve", "Serve the contest, and print its address and the owner's link");
  add(list, "list", "Print all entries, the latest contest first");
  add(remove, "remove", "Take entries off their list");
  add(backup, "backup", "Copy the store, even while it is served");
  parser.footer(R"(Exit status: 0 done, 1 failed, 2 wrong usage.

With no arguments, it serves from your data folder and opens the owner's page.

Examples:
  wingbeat-board serve --daily --host 0.0.0.0    A daily contest for your network
  wingbeat-board list --csv > results.csv
  wingbeat-board remove 17
  wingbeat-board serve --help                    More about one command)");

  try {
    parser.parse(count, arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    parser.exit(request, text);
    return Print{text.str()};
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "\nTry wingbeat-board --help");
  }
  return parser.get_subcommands().empty() ? Launch{} : chosen;
}

}  // namespace wingbeat::contest
