wingbeat_layer(game USES editor profile present PRECOMPILE screens/parts.hpp screens/screens.hpp)
