### The vector editor. Its buttons have fixed widths, so keep their captions short.
### Letters in brackets are keys, which do not change with the language.

## The bar of files

editor-new = New
editor-open = Open
editor-save = Save
editor-save-as = Save as, export
editor-undo = Undo
editor-redo = Redo
# Tries the drawing in the game, as the horse.
editor-ride = Ride it
# $name is the file's name. $size is editor-packed-size, or why the art cannot be packed.
editor-title = { $name }  ·  { $size }
editor-title-unsaved = { $name } (unsaved)  ·  { $size }
# Also the file name that is offered for a new drawing.
editor-untitled = Untitled
editor-packed-size =
    { $bytes ->
        [one] { $bytes } byte packed
       *[other] { $bytes } bytes packed
    }

## Hints

editor-hint-pen = Click each corner. Click the first again, or press Enter, to close the shape.
editor-hint-hot-spot = Click the point that stands on the ground.
editor-hint-erase = Drop it here to erase it.
editor-hint-chosen = Drag a corner, or drag from an edge to add one. Drop a corner on the line between its neighbours to erase it.
editor-hint-choose = Click a shape to choose it. With Shift, click more shapes or drag a box around corners. Drag to pan, and turn the wheel to zoom.
editor-hint-trace = Crop the picture, set how many cells it has across and down, and then Trace all.
editor-hint-crop = Drag a box around the cells, leaving out any margin and caption.
editor-hint-selected = Drag or nudge the selected corners. R turns them and S scales them; with Shift, the other way.
editor-hint-empty = Open or drop a picture to trace, or start with New shape. Face to the right; the last frame stands still.

## The panel of tools

editor-heading-shape = Shape
editor-new-shape = New shape (P)
# The point of the drawing that stands on the ground.
editor-hot-spot = Hot spot (H)
editor-copy = Copy
editor-mirror = Mirror
editor-delete = Delete
editor-turn = Turn
editor-scale = Scale
editor-copy-to-frames = Copy to all frames
# These two move a shape in front of the others, or behind them.
editor-raise = Raise
editor-lower = Lower
# Leave the tag's name, saddle, as it is.
editor-ask-tag = The sprite that this shape belongs to. A rider sits on the tag saddle.
editor-ask-colour = A colour, as #rrggbb, or with its opacity as #rrggbbaa
editor-not-a-colour = `{ $text }` is not a colour such as #8a5632.
editor-tag = Tag: { $tag }
editor-heading-view = View
# Onion skin: the frames before and after show faintly.
editor-onion-on = Onion on
editor-onion-off = Onion off
# Corners snap to the grid.
editor-snap-on = Snap on
editor-snap-off = Snap off
# Brings the whole drawing into view.
editor-fit = Fit
editor-heading-reference = Reference picture
# The columns and rows of cells that the picture is cut into.
editor-cells-across = { $count } across
editor-cells-down = { $count } down
editor-crop = Crop (C)
# The shade, from 1 to 255, below which a pixel is part of the shape. $shade is a number or editor-threshold-auto.
editor-threshold = Dark: { $shade }
editor-threshold-auto = auto
editor-ask-threshold = Trace what is darker than this shade, from 1 to 255. Leave it empty for automatic.
editor-trace-frame = Trace frame
editor-trace-all = Trace all
editor-heading-preview = In the game
editor-pause = Pause
editor-play = Play
editor-step = Step
editor-no-reference = Open or drop a picture to trace first.
editor-nothing-to-trace = There is no dark shape to trace there.

## The strip of frames

editor-frame-add = Add a frame
editor-frame-duplicate = Duplicate
editor-frame-earlier = ← Move
editor-frame-later = Move →
editor-frame-delete = Delete frame

## Questions and notices

editor-ok = OK
editor-cancel = Cancel
editor-ask-open = Open art, or a picture to trace
editor-ask-save-as = Save as .ron, or export as .kart, .svg or .png
editor-ask-save = Save the changes to { $name }?
editor-dont-save = Don't save
editor-ask-replace = Replace { $path }?
editor-replace = Replace
editor-ask-recover = The editor stopped with unsaved work on { $name }.
editor-restore = Restore it
editor-discard = Throw it away
editor-answer-first = Answer the question first.
editor-exported = Exported to { $path }.
# $limit is the limit of the file format that the change would have broken.
editor-change-refused = That change was taken back: { $limit }.
# $loss is something in the file that could not be imported.
editor-import-loss = { $path }: { $loss }.
