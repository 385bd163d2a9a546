package compile

func (c *compiler) readCatalogs() {}
