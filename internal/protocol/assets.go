package protocol

// AssetDescription is the part of a Description that says how a game looks and sounds.
type AssetDescription struct{}

func (s *Session) describeAssets() AssetDescription { return AssetDescription{} }
