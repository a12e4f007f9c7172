wingbeat_test(editor wingbeat_editor)
