wingbeat_layer(editor USES pilot)
