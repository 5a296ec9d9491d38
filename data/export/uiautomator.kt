// The members of an exported UI Automator class. An empty line parts each from the next, and may not stand inside one.

private val device = UiDevice.getInstance(InstrumentationRegistry.getInstrumentation())

/** All that is given must hold. `kind` is a pattern for the class name. */
private data class Widget(
    val id: String? = null,
    val description: String? = null,
    val label: String? = null,
    val text: String? = null,
    val kind: String = ".*",
    val focused: Boolean = false,
    val below: Widget? = null,
    val above: Widget? = null,
    val rightOf: Widget? = null,
    val leftOf: Widget? = null,
    val index: Int = 0,
    val scroll: String? = null,
) {
    override fun toString() = listOfNotNull(id, description, label, text).joinToString().ifEmpty { kind }
}

private fun launch(clear: Boolean = false) {
    check(InstrumentationRegistry.getInstrumentation().targetContext.packageName != app) { "The test runs inside $app" }
    device.executeShellCommand(if (clear) "pm clear $app" else "am force-stop $app")
    val launcher = "cmd package resolve-activity --brief -c android.intent.category.LAUNCHER $app"
    device.executeShellCommand("am start -W -n " + device.executeShellCommand(launcher).trim().lines().last())
}

private fun tap(widget: Widget) = find(widget).click()

private fun longTap(widget: Widget) = find(widget).longClick()

private fun tapAt(x: Double, y: Double) = swipe(x, y, x, y, steps = 2)

private fun longTapAt(x: Double, y: Double) = swipe(x, y, x, y, steps = 200)

private fun fill(widget: Widget, text: String) {
    val field = find(widget)
    field.click()
    field.text = text
}

private fun swipeOn(widget: Widget, direction: String) {
    find(widget).swipe(Direction.valueOf(direction.uppercase()), 0.7f)
}

/** Points are fractions of the display's width and height. A step takes 5 ms. */
private fun swipe(fromX: Double, fromY: Double, toX: Double, toY: Double, steps: Int = 100) {
    fun x(fraction: Double) = (fraction * device.displayWidth).toInt()
    fun y(fraction: Double) = (fraction * device.displayHeight).toInt()
    device.waitForIdle()
    device.swipe(x(fromX), y(fromY), x(toX), y(toY), steps)
}

private fun pressEnter() {
    device.pressEnter()
}

private fun pressBack() {
    closeKeyboard()
    device.pressBack()
}

/** True if a keyboard was up. */
private fun closeKeyboard(): Boolean {
    val isShown = "mInputShown=true" in device.executeShellCommand("dumpsys input_method")
    if (isShown) device.pressBack()
    return isShown
}

private fun expectPresent(widget: Widget) {
    find(widget)
}

private fun expectAbsent(widget: Widget) {
    closeKeyboard()
    if (widget.scroll != null) lookFor(widget, 3000)
    check(eventually { match(widget) == null }) { "Still there: $widget" }
}

private fun expectText(widget: Widget, text: String) {
    find(widget)
    fun shown() = match(widget)?.let { it.text.orEmpty().ifEmpty { it.contentDescription.orEmpty() } }
    check(eventually { shown()?.let { patternOf(text).matcher(it).matches() } == true }) { "$widget has: ${shown()}" }
}

private fun watchForCrashes() {
    device.executeShellCommand("logcat -c")
}

private fun expectNoCrash() {
    SystemClock.sleep(2000)
    val log = device.executeShellCommand("logcat -d -s AndroidRuntime:E ActivityManager:E")
    check("Process: $app," !in log && "ANR in $app " !in log) { "The app crashed:\n$log" }
}

private fun find(widget: Widget): UiObject2 = checkNotNull(lookFor(widget, 10_000)) { "Not found: $widget" }

/** Waits for a widget, closing the keyboard and scrolling if it has to. */
private fun lookFor(widget: Widget, timeout: Long): UiObject2? {
    var found: UiObject2? = null
    var tries = 0
    eventually(if (widget.scroll == null) timeout else timeout * 2) {
        found = match(widget)
        if (found == null && tries++ > 0 && !closeKeyboard() && widget.scroll != null) {
            swipe(0.5, 0.5, 0.5, if (widget.scroll == "down") 0.2 else 0.8)
        }
        found != null
    }
    return found
}

private fun eventually(timeout: Long = 10_000, holds: () -> Boolean): Boolean {
    val deadline = SystemClock.uptimeMillis() + timeout
    do {
        try {
            if (holds()) return true
        } catch (changed: StaleObjectException) {
            // The screen changed while it was read.
        }
        SystemClock.sleep(250)
    } while (SystemClock.uptimeMillis() < deadline)
    return false
}

/** What is on the screen now. Several matches count from the top, or from the anchor if there is one. */
private fun match(widget: Widget): UiObject2? {
    val selector = By.clazz(Pattern.compile(widget.kind))
    widget.id?.let { selector.res(Pattern.compile("(${Pattern.quote(app)}:id/)?${Pattern.quote(it)}")) }
    widget.description?.let { selector.desc(patternOf(it)) }
    widget.label?.let { selector.hint(patternOf(it)) }
    widget.text?.let { selector.text(patternOf(it)) }
    if (widget.focused) selector.focused(true)
    val found = device.findObjects(selector).map { it to it.visibleBounds }
        .sortedWith(compareBy({ it.second.top }, { it.second.left }))
    val neighbour = widget.below ?: widget.above ?: widget.rightOf ?: widget.leftOf
    val anchor = match(neighbour ?: return found.getOrNull(widget.index)?.first)?.visibleBounds ?: return null
    val onThatSide = found.filter { (_, bounds) ->
        when {
            widget.below != null -> bounds.centerY() >= anchor.bottom
            widget.above != null -> bounds.centerY() <= anchor.top
            widget.rightOf != null -> bounds.centerX() >= anchor.right
            else -> bounds.centerX() <= anchor.left
        }
    }
    return onThatSide.sortedBy { (_, bounds) ->
        val across = maxOf(0, bounds.left - anchor.right, anchor.left - bounds.right)
        val down = maxOf(0, bounds.top - anchor.bottom, anchor.top - bounds.bottom)
        hypot(across.toDouble(), down.toDouble())
    }.getOrNull(widget.index)?.first
}

/** The whole text, with any white space between its words. */
private fun patternOf(text: String): Pattern =
    Pattern.compile(text.trim().split(Regex("\\s+")).joinToString("\\s+", "\\s*", "\\s*") { Pattern.quote(it) })

private fun secret(name: String): String {
    val value = InstrumentationRegistry.getArguments().getString(name)
    check(!value.isNullOrEmpty()) { "Give the instrumentation argument $name" }
    return value
}

private fun digits(count: Int) = (1..count).joinToString("") { (if (it == 1) 1..9 else 0..9).random().toString() }
