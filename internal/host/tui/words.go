package tui

import "github.com/cardloom/cardloom/internal/core/text"

// words are all that the terminal client itself says to a player.
var words = struct {
	Reign, InForce, TooSmall, MoreNews, MoreText, EpitaphHeading text.Message

	Arrived, Left, Killed, EffectStarted, EffectEnded, Achieved, NewReign, NotSaved, Refused, NotRestarted text.Message

	GameOver, Ending, Stuck, LastRuler text.Message

	KeyLean, KeyConfirm, KeyDragOn, KeyLetGo, KeyCancel, KeyScroll, KeyClose, KeyNewGame text.Message
	KeyObjectives, KeyEffects, KeyRulers, KeyHelp, KeyQuit                               text.Message

	Objectives, NoObjectives, ObjectiveDone, ObjectiveOpen, Effects, NoEffects text.Message
	Rulers, PastRuler, PresentRuler, News, NoNews                              text.Message

	Help, HelpAim, HelpLean, HelpCommit, HelpCancel, HelpDrag, HelpDots, HelpMarks, HelpPages, HelpSaved text.Message

	PlainWelcome, PlainPillar, PlainRose, PlainFell, PlainLow, PlainHigh, PlainSpeaker, PlainTitledSpeaker text.Message
	PlainYes, PlainNo, PlainSmallDot, PlainLargeDot, PlainAsk, PlainAskYes, PlainAskNo                     text.Message
	PlainUnknown, PlainNotAllowed, PlainHelpAnswer, PlainHelpPages, PlainNewGame                           text.Message

	Turn, LastTurn, StuckInEvents text.Message

	ReplyToCard, ReplyToLetter, ReplyToEvent, ReplyEarlier, QuietAction, QuietTurn text.Message

	Event, Titled, Company, Band, Actions, StillToAct text.Message
	EndTurn, HasActed, AllActed, NoHeroes, NoActions  text.Message

	KeyChoose, KeyReadOn, KeyHero, KeyActions, KeyAct, KeyBand text.Message
	KeyEndTurn, KeyEnterEndsTurn                               text.Message

	HelpBandAim, HelpChoose, HelpReadOn, HelpHero, HelpAct, HelpEndTurn text.Message
	HelpTrends, HelpBandPages                                           text.Message

	PlainEvent, PlainNumbered, PlainActed, PlainAskChoice, PlainAskLone, PlainAskAction text.Message
	PlainAskEnd, PlainHelpChoose, PlainHelpAct, PlainHelpBandPages                      text.Message
}{
	Reign: text.OwnCounted("reign", "<b>{monarch}</b> · year {year} · {count} year in power",
		"<b>{monarch}</b> · year {year} · {count} years in power"),
	InForce:        text.Own("in-force", "In force: {effects}"),
	TooSmall:       text.Own("too-small", "Make the window larger, or press q to leave."),
	MoreNews:       text.Own("more-news", "… press m to read it all"),
	MoreText:       text.Own("more-text", "↑ ↓ line {line} of {lines}"),
	EpitaphHeading: text.Own("epitaph-heading", "Here ends the reign of <b>{monarch}</b>"),

	Arrived:       text.Own("arrived", "{name} has arrived."),
	Left:          text.Own("left", "{name} has left."),
	Killed:        text.Own("killed", "{name} is gone for good."),
	EffectStarted: text.Own("effect-started", "Now in force: {title}."),
	EffectEnded:   text.Own("effect-ended", "No longer in force: {title}."),
	Achieved:      text.Own("achieved", "Objective achieved: {title}."),
	NewReign:      text.Own("new-reign", "The reign of {monarch} begins."),
	NotSaved:      text.Own("not-saved", "The game could not be saved: {error}"),
	Refused:       text.Own("refused", "That could not be played: {error}"),
	NotRestarted:  text.Own("not-restarted", "A new game could not be started: {error}"),

	GameOver: text.Own("game-over", "The End"),
	Ending:   text.Own("ending", "Ending: <b>{ending}</b>"),
	Stuck:    text.Own("stuck", "The game is stuck: no card can come next, or its events follow one another without end. That is no fault of yours."),
	LastRuler: text.OwnCounted("last-ruler", "{monarch} was the first and only ruler.",
		"{monarch} was the last of {count} rulers."),

	KeyLean:       text.Own("key-lean", "<b>← →</b> or drag to lean"),
	KeyConfirm:    text.Own("key-confirm", "<b>{arrow}</b> again or <b>Enter</b> to answer"),
	KeyDragOn:     text.Own("key-drag-on", "Drag further to answer"),
	KeyLetGo:      text.Own("key-let-go", "Let go to answer"),
	KeyCancel:     text.Own("key-cancel", "<b>Esc</b> to think again"),
	KeyScroll:     text.Own("key-scroll", "<b>↑ ↓</b> scroll"),
	KeyClose:      text.Own("key-close", "<b>Enter</b> to go on"),
	KeyNewGame:    text.Own("key-new-game", "<b>n</b> new game"),
	KeyObjectives: text.Own("key-objectives", "<b>o</b> objectives"),
	KeyEffects:    text.Own("key-effects", "<b>e</b> effects"),
	KeyRulers:     text.Own("key-rulers", "<b>r</b> rulers"),
	KeyHelp:       text.Own("key-help", "<b>?</b> help"),
	KeyQuit:       text.Own("key-quit", "<b>q</b> quit"),

	Objectives:    text.Own("objectives", "Objectives: {achieved} of {count}"),
	NoObjectives:  text.Own("no-objectives", "This game has no objectives."),
	ObjectiveDone: text.Own("objective-done", "<b>{title}</b> (achieved)"),
	ObjectiveOpen: text.Own("objective-open", "{title} (not yet)"),
	Effects:       text.Own("effects", "Lasting effects"),
	NoEffects:     text.Own("no-effects", "None is in force."),
	Rulers:        text.Own("rulers", "The line of rulers"),
	PastRuler: text.OwnCounted("past-ruler", "<b>{monarch}</b>, {from}–{until}, {count} year",
		"<b>{monarch}</b>, {from}–{until}, {count} years"),
	PresentRuler: text.Own("present-ruler", "<b>{monarch}</b>, since {from}"),
	News:         text.Own("news", "Messages"),
	NoNews:       text.Own("no-news", "There is nothing new."),

	Help:       text.Own("help", "How to play"),
	HelpAim:    text.Own("help-aim", "Answer each card, and keep every gauge from running empty or full. When one does, the reign ends and the next ruler takes over."),
	HelpLean:   text.Own("help-lean", "<b>←</b> (no) or <b>→</b> (yes) leans the card and shows that answer."),
	HelpCommit: text.Own("help-commit", "The same arrow again, or <b>Enter</b>, gives the answer."),
	HelpCancel: text.Own("help-cancel", "<b>Esc</b>, <b>↓</b> or the other arrow puts the card back."),
	HelpDrag:   text.Own("help-drag", "With a mouse, drag the card well to one side and let go."),
	HelpDots:   text.Own("help-dots", "A dot marks each gauge that an answer moves: • a little, ●● a lot. It does not say which way."),
	HelpMarks:  text.Own("help-marks", "▲ and ▼ show what the last answer did, and ! warns that a gauge is near an end."),
	HelpPages:  text.Own("help-pages", "<b>o</b> shows objectives, <b>e</b> effects, <b>r</b> rulers and <b>m</b> messages."),
	HelpSaved:  text.Own("help-saved", "<b>q</b> leaves. The game is saved after every answer."),

	PlainWelcome:       text.Own("plain-welcome", "Type help to learn how to play, or q to leave."),
	PlainPillar:        text.Own("plain-pillar", "{pillar} {value}"),
	PlainRose:          text.Own("plain-rose", "{pillar} {value} (up {change})"),
	PlainFell:          text.Own("plain-fell", "{pillar} {value} (down {change})"),
	PlainLow:           text.Own("plain-low", "{pillar} is dangerously low."),
	PlainHigh:          text.Own("plain-high", "{pillar} is dangerously high."),
	PlainSpeaker:       text.Own("plain-speaker", "{name}:"),
	PlainTitledSpeaker: text.Own("plain-titled-speaker", "{name}, {title}:"),
	PlainYes:           text.Own("plain-yes", "y: {caption}"),
	PlainNo:            text.Own("plain-no", "n: {caption}"),
	PlainSmallDot:      text.Own("plain-small-dot", "moves {pillar} a little"),
	PlainLargeDot:      text.Own("plain-large-dot", "moves {pillar} a lot"),
	PlainAsk:           text.Own("plain-ask", "Your answer (y or n)?"),
	PlainAskYes:        text.Own("plain-ask-yes", "Your answer (only y)?"),
	PlainAskNo:         text.Own("plain-ask-no", "Your answer (only n)?"),
	PlainUnknown:       text.Own("plain-unknown", "“{line}” is not an answer. Type help for the list."),
	PlainNotAllowed:    text.Own("plain-not-allowed", "That answer is not allowed on this card."),
	PlainHelpAnswer:    text.Own("plain-help-answer", "For yes type y, yes, r, right, 1 or +1. For no type n, no, l, left or -1. An answer's own words do as well."),
	PlainHelpPages:     text.Own("plain-help-pages", "Type objectives, effects or rulers to see those, and look to see the question again."),
	PlainNewGame:       text.Own("plain-new-game", "To start a new game, play again with --new."),

	Turn:          text.Own("turn", "<b>Turn {turn}</b>"),
	LastTurn:      text.Own("last-turn", "The game ended in turn {turn}."),
	StuckInEvents: text.Own("stuck-in-events", "The game is stuck: its events follow one another without end, and never ask you anything. That is no fault of yours."),

	ReplyToCard:   text.Own("reply-to-card", "Last card ({name}, “{answer}”): {reply}"),
	ReplyToLetter: text.Own("reply-to-letter", "Last card (“{answer}”): {reply}"),
	ReplyToEvent:  text.Own("reply-to-event", "Last event ({name}, “{answer}”): {reply}"),
	ReplyEarlier:  text.Own("reply-earlier", "Earlier: {reply}"),
	QuietAction:   text.Own("quiet-action", "{name} took the action “{answer}”. There is nothing to tell."),
	QuietTurn:     text.Own("quiet-turn", "Turn {turn} ended quietly."),

	Event:      text.Own("event", "Event"),
	Titled:     text.Own("titled", "<b>{name}</b> ({title})"),
	Company:    text.Own("company", "With {names}"),
	Band:       text.Own("band", "The band"),
	Actions:    text.Own("actions", "Actions"),
	StillToAct: text.Own("still-to-act", "To act: {ready} of {count}"),
	EndTurn:    text.Own("end-turn", "End turn"),
	HasActed:   text.Own("has-acted", "{name} has acted in this turn."),
	AllActed:   text.Own("all-acted", "Everyone has acted."),
	NoHeroes:   text.Own("no-heroes", "There is nobody to act."),
	NoActions:  text.Own("no-actions", "There are no actions to take."),

	KeyChoose:        text.Own("key-choose", "<b>1</b>–<b>{last}</b>, or <b>↑ ↓</b> and <b>Enter</b>, to choose"),
	KeyReadOn:        text.Own("key-read-on", "<b>↓</b> or <b>Enter</b> to read on"),
	KeyHero:          text.Own("key-hero", "<b>↑ ↓</b> hero"),
	KeyActions:       text.Own("key-actions", "<b>Enter</b> actions"),
	KeyAct:           text.Own("key-act", "<b>↑ ↓</b> and <b>Enter</b> to act"),
	KeyBand:          text.Own("key-band", "<b>←</b> heroes"),
	KeyEndTurn:       text.Own("key-end-turn", "<b>t</b> end turn"),
	KeyEnterEndsTurn: text.Own("key-enter-ends-turn", "<b>Enter</b> to end the turn"),

	HelpBandAim:   text.Own("help-band-aim", "Each hero may take one action in a turn. Choose what to do about the events that follow, then end the turn."),
	HelpChoose:    text.Own("help-choose", "To make a choice, press its number, click it, or point at it with <b>↑ ↓</b> and press <b>Enter</b>. If there is only one, <b>Enter</b> is enough."),
	HelpReadOn:    text.Own("help-read-on", "<b>↑ ↓</b>, <b>PgUp</b>, <b>PgDn</b> and the wheel scroll a long event. Its choices are at the end."),
	HelpHero:      text.Own("help-hero", "<b>↑ ↓</b> or a click picks a hero. ○ marks those who can still act, and ✓ those who have."),
	HelpAct:       text.Own("help-act", "To act, press the action's number or click it. Or go to the actions with <b>Enter</b> or <b>→</b>, point at one and press <b>Enter</b>; <b>←</b> goes back."),
	HelpEndTurn:   text.Own("help-end-turn", "<b>t</b> or End turn ends the turn, even if some have not acted."),
	HelpTrends:    text.Own("help-trends", "▲ and ▼ show what has just happened to a gauge."),
	HelpBandPages: text.Own("help-band-pages", "<b>o</b> shows objectives, <b>e</b> effects and <b>m</b> messages."),

	PlainEvent:         text.Own("plain-event", "An event for {name}:"),
	PlainNumbered:      text.Own("plain-numbered", "{number}: {text}"),
	PlainActed:         text.Own("plain-acted", "{name} has acted."),
	PlainAskChoice:     text.Own("plain-ask-choice", "Your choice (1 to {last})?"),
	PlainAskLone:       text.Own("plain-ask-lone", "Press Enter, or type 1, to go on."),
	PlainAskAction:     text.Own("plain-ask-action", "What does {name} do (a number, another hero and a number, or end)?"),
	PlainAskEnd:        text.Own("plain-ask-end", "Type end to end the turn."),
	PlainHelpChoose:    text.Own("plain-help-choose", "Type the number of a choice, or its own words. If there is only one, an empty line is enough."),
	PlainHelpAct:       text.Own("plain-help-act", "Type an action's number or words for the hero who is asked about, or put another hero's name before it. Type end to end the turn."),
	PlainHelpBandPages: text.Own("plain-help-band-pages", "Type objectives or effects to see those, and look to see the question again."),
}
