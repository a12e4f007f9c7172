#include "cli/arguments.hpp"

#include <cctype>

#include <CLI/CLI.hpp>

#include "base/options.hpp"
#include "sim/parse.hpp"
#include "text/language.hpp"

namespace wingbeat::cli {
namespace {

constexpr const char* about_replays =
    "REPLAY is a code, a link that holds one, a file, or - for standard input.\n";
constexpr const char* about_courses =
    "COURSE is a course code, a link that holds one, a file with a code or JSON, or - for standard input.\n";

CLI::Option* add_mode(CLI::App& parser, auto& mode) {
  return parser.add_option("--mode", mode, "The rules: " + sim::mode_names())->type_name("M");
}

CLI::Option* add_seed(CLI::App& parser, auto& seed) {
  return parser.add_option("--seed", seed, "The course: a whole number")->type_name("N");
}

CLI::Option* add_course(CLI::App& parser, std::optional<std::string>& course) {
  return parser.add_option("--course", course, "A made course")
      ->type_name("COURSE")
      ->excludes("--seed", "--mode");
}

void describe(CLI::App& parser, Play& play) {
  add_mode(parser, play.mode);
  auto* seed = add_seed(parser, play.seed);
  auto* course = add_course(parser, play.course);
  parser.add_flag("--daily", play.daily, "Fly today's course")->excludes(seed, course);
  parser.add_flag("--no-intro", play.no_intro, "Leave out the logo");
  parser.add_option("--lang", play.language, "The language: " + text::language_tags())->type_name("L");
  parser.add_flag("--mute", play.mute, "Start without sound");
  parser.add_flag("--fullscreen", play.fullscreen, "Start in full screen");
  auto* ghost = parser.add_option("--ghost", play.ghosts,
                                  "Race a run on its own course; repeat it, or give a list, for a flock");
  ghost->type_name("REPLAY")->allow_extra_args(false);
  parser.add_option("--players", play.players, "How many share the device, from 1 to 4")->type_name("N");
  parser.add_option("--watch", play.watch, "Watch a run")->type_name("REPLAY")->excludes(ghost);
  parser.footer(std::string(about_courses) + about_replays +
                R"(Exit status: 0 done, 1 failed or invalid, 2 wrong usage.

Examples:
  wingbeat                                   Play
  wingbeat --mode chimneys --seed 4711       Play a certain course
  wingbeat --course course.json              Play a made course
  wingbeat autoplay --seed 7 --score 5 --json > run.txt
  wingbeat verify run.txt                    Check its score
  wingbeat render run.txt --out run.gif      Make an animation of it
  wingbeat --ghost run.txt                   Race it
  wingbeat render --help                     More about one command)");
}

void describe_course_options(CLI::App& parser, CourseOptions& command) {
  command.mode = sim::modes.front().name;
  add_seed(parser, command.seed);
  add_mode(parser, command.mode)->capture_default_str();
  add_course(parser, command.course);
  parser.add_flag("--json", command.json, "Print one line of JSON");
}

void describe(CLI::App& parser, ListCourse& course) {
  describe_course_options(parser, course);
  parser.add_option("--count", course.count, "How many obstacles (default: 10, or all of a made course)")
      ->type_name("K");
  parser.footer(std::string(about_courses) +
                "\nExample:\n  wingbeat course --seed 4711 --mode chimneys --count 3");
}

void describe(CLI::App& parser, Simulate& simulate) {
  describe_course_options(parser, simulate);
  parser.add_option("--flaps", simulate.flaps, "Rising ticks, from 0; a second has 120")
      ->type_name("TICKS")
      ->required();
  parser.footer(std::string(about_courses) +
                "\nExample:\n  wingbeat simulate --seed 4711 --flaps 0,40,80 --json");
}

void describe(CLI::App& parser, Autoplay& autoplay) {
  describe_course_options(parser, autoplay);
  parser.add_option("--score", autoplay.score, "The points to reach (default on a made course: the finish)")
      ->type_name("K");
  parser.footer(std::string(about_courses) +
                "\nExample:\n  wingbeat autoplay --seed 4711 --score 50 | wingbeat verify -");
}

void describe(CLI::App& parser, Prove& prove) {
  parser.add_option("COURSE", prove.course, "The made course to prove")->type_name("")->required();
  parser.add_flag("--json", prove.json, "Print one line of JSON");
  parser.footer(std::string(about_courses) + R"(
Example:
  echo '{"mode": "classic", "obstacles": [{"x": 300, "gap_top": 140, "gap_bottom": 260}],
         "dragonflies": [{"x": 430, "y": 180}]}' > course.json
  wingbeat prove course.json)");
}

void describe(CLI::App& parser, Journey& journey) {
  parser.add_flag("--all", journey.all, "Also list the eight courses of Wild Skies");
  parser.add_flag("--json", journey.json, "Print one line of JSON");
  parser.footer("Example:\n  wingbeat journey | head -1 | wingbeat prove -");
}

void describe(CLI::App& parser, Verify& verify) {
  parser.add_option("REPLAY", verify.replays, "A file may hold one replay a line")->type_name("")->required();
  parser.add_flag("--json", verify.json, "Print one line of JSON for each replay");
  parser.footer(std::string(about_replays) + "\nExample:\n  wingbeat verify --json run.txt");
}

void describe(CLI::App& parser, Render& render) {
  parser.add_option("REPLAY", render.replays, "The run to draw; several of one course fly as a flock")
      ->type_name("")
      ->required();
  parser.add_option("--out", render.out, "A name that ends in .png or .gif")->type_name("FILE")->required();
  parser.add_option("--tick", render.tick, "What a PNG shows (default: the end), or where a GIF starts")
      ->type_name("N");
  parser.add_option("--size", render.size, "Pixels, filled as a window would be (default: 288x512)")
      ->type_name("WxH");
  parser.footer(std::string(about_replays) + R"(
Examples:
  wingbeat render run.txt --out crash.png --size 1920x1080
  wingbeat render run.txt --out run.gif --tick 240)");
}

template <class Arguments>
void add_command(CLI::App& parser, Command& chosen, const char* name, const char* summary) {
  auto arguments = std::make_shared<Arguments>();
  CLI::App* command = parser.add_subcommand(name, summary)->group("Commands");
  describe(*command, *arguments);
  command->callback([arguments, &chosen] { chosen = *arguments; });
}

/// The options and commands of the command that was named, or of the program itself.
std::string allowed_words(const CLI::App& parser) {
  const auto named = parser.get_subcommands();
  const CLI::App& command = named.empty() ? parser : *named.front();
  std::string words;
  for (const CLI::Option* option : command.get_options()) words += ", " + option->get_name();
  for (const CLI::App* other : command.get_subcommands({})) words += ", " + other->get_name();
  return command.get_name() + " takes" + words.substr(1);
}

void refuse_play_options(const CLI::App& parser, const CLI::App& command) {
  for (const CLI::Option* option : parser.get_options()) {
    if (option->count() == 0) continue;
    throw UsageError(option->get_name() + " before " + command.get_name() + " is not allowed; " +
                     allowed_words(parser) + ", after its name");
  }
}

/// CLI11 takes `[a,b]` for a list, `{}` for none and `-> a` for an option. A NUL in front, which no real
/// argument holds, keeps each of them one text.
std::string escape_argument(std::string argument) {
  std::size_t value = 0;
  if (argument.starts_with('-')) {
    const std::size_t stop = argument.find_first_of("= \t\n");
    if (stop == std::string::npos) return argument;
    if (argument[stop] == '=' && argument.starts_with("--")) value = stop + 1;
  }
  if (std::ispunct(static_cast<unsigned char>(argument[value])) != 0) argument.insert(value, 1, '\0');
  return argument;
}

std::string unescape_argument(std::string argument) {
  std::erase(argument, '\0');
  return argument;
}

void parse_verbatim(CLI::App& parser, int count, const char* const* arguments) {
  std::vector<CLI::App*> commands = parser.get_subcommands({});
  commands.push_back(&parser);
  for (CLI::App* command : commands) {
    command->allow_windows_style_options(false);
    for (CLI::Option* option : command->get_options()) option->transform(unescape_argument);
  }
  std::vector<std::string> last_first;
  while (--count > 0) last_first.push_back(escape_argument(arguments[count]));
  parser.parse(last_first);
}

}  // namespace

Command read_arguments(int count, const char* const* arguments) {
  CLI::App parser("A one-button flying game that never cheats its player. With no command, it plays.",
                  "wingbeat");
  parser.set_version_flag("--version", "wingbeat " WINGBEAT_VERSION, "Print the version and exit");
  parser.require_subcommand(0, 1);
  parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
  parser.get_formatter()->label("Excludes", "not with");
  parser.get_formatter()->label("REQUIRED", "(required)");
  parser.get_formatter()->column_width(36);

  Play play;
  Command chosen;
  add_command<ListCourse>(parser, chosen, "course", "List a course's obstacles");
  add_command<Simulate>(parser, chosen, "simulate", "Flap at the given ticks, then fall");
  add_command<Autoplay>(parser, chosen, "autoplay", "Let the autopilot fly to a score, then fall");
  add_command<Prove>(parser, chosen, "prove", "Prove that a made course can be finished, and print its code");
  add_command<Journey>(parser, chosen, "journey", "List the journey's courses");
  add_command<Verify>(parser, chosen, "verify", "Fly replays again and check their results");
  add_command<Render>(parser, chosen, "render", "Draw a replay as a PNG or an animated GIF");
  describe(parser, play);

  try {
    parse_verbatim(parser, count, arguments);
  } catch (const CLI::CallForHelp&) {
    return Print{parser.help()};
  } catch (const CLI::CallForVersion& version) {
    return Print{version.what() + std::string("\n")};
  } catch (const CLI::ParseError& error) {
    // A misspelt option also leaves the right one missing, but the misspelling is what to report.
    const std::vector<std::string> unknown = parser.remaining(true);
    const std::string fault =
        unknown.empty() ? error.what() : quote(unescape_argument(unknown.front())) + " was not expected";
    throw UsageError(fault + "; " + allowed_words(parser));
  }
  if (parser.get_subcommands().empty()) return play;
  refuse_play_options(parser, *parser.get_subcommands().front());
  return chosen;
}

}  // namespace wingbeat::cli
