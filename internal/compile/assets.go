package compile

import "github.com/cardloom/cardloom/internal/source"

func (c *compiler) readTheme(source.Setting) {}

func (c *compiler) findAssets() {}
