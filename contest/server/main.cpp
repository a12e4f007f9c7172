#include "contest/server/commands.hpp"

int main(int argc, char** argv) {
  return wingbeat::contest::run_program(argc, argv, wingbeat::contest::embedded_files());
}
