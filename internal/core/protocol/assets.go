package protocol

import "maps"

// AssetDescription is the part of a Description that says how a game looks and sounds. Paths are from the game's folder.
type AssetDescription struct {
	Theme map[string]string `json:"theme"` // the colours that the game gives, as #rrggbb
	Art   map[string]string `json:"art"`   // the path of each art name, and of each "bearer>variant", that has a file
	Audio map[string]string `json:"audio"` // the path of each cue that has a file
}

// describeAssets gives copies, since content is shared between games.
func (s *Session) describeAssets() AssetDescription {
	d, assets := AssetDescription{map[string]string{}, map[string]string{}, map[string]string{}}, s.content.Assets
	maps.Copy(d.Theme, assets.Theme)
	maps.Copy(d.Art, assets.Art)
	maps.Copy(d.Audio, assets.Audio)
	return d
}
