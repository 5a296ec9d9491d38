package fillip;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import com.android.commands.monkey.ape.model.Action;
import com.android.commands.monkey.ape.model.ActionType;
import com.android.commands.monkey.ape.model.ModelAction;
import com.android.commands.monkey.ape.model.State;
import com.android.commands.monkey.ape.tree.GUITree;
import com.android.commands.monkey.ape.tree.GUITreeNode;
import java.util.Arrays;
import java.util.Iterator;

/** Puts Fillip's answers in the terms of Ape's model. It compiles only together with Ape; see the README. */
public final class FillipHook {
    private static final FillipClient client = FillipClient.fromEnvironment();
    /** Fillip's answer in this step, and the action that stands for it. */
    private static Answer answer;
    private static ModelAction chosen;

    private FillipHook() {}

    /** The action that Fillip asks for, or null if Ape should choose. */
    public static ModelAction choose(State state, GUITree tree, int timestamp) {
        answer = null;
        chosen = null;
        if (!client.isAvailable()) return null;
        StringBuilder xml = new StringBuilder("<hierarchy>");
        write(tree.getRootNode(), xml);
        answer = client.next(xml.append("</hierarchy>").toString(), tree.getActivityName().getClassName());
        if (answer != null) chosen = actionFor(state, tree, timestamp);
        return chosen;
    }

    /** Takes the action that Ape has settled on, vetoes it or lets it pass, and tells Fillip unless it is Fillip's own. */
    public static Action settle(Action action) {
        GUITreeNode node = action.requireTarget() ? ((ModelAction) action).getResolvedNode() : null;
        if (action == chosen) {
            // Ape gives a text of its own to a field that is only to be tapped.
            if (node != null) node.setInputText(answer.text);
        } else if (isHeldBack(action, node)) {
            // Ape's model takes it for an action that led nowhere, and so moves on to others.
            if (answer != null) client.reportAction("wait", null, null, null, true);
            action = Action.NOP;
        } else if (action.getType() != ActionType.EVENT_NOP) {
            String text = node != null && action.getType() == ActionType.MODEL_CLICK ? node.getInputText() : null;
            String[] words = describe(action.getType());
            int[] bounds = node == null ? null : boundsOf(node);
            client.reportAction(text == null ? words[0] : "type", words[1], bounds, text, answer != null);
        }
        answer = null;
        chosen = null;
        return action;
    }

    private static boolean isHeldBack(Action action, GUITreeNode node) {
        boolean presses = action.getType() == ActionType.MODEL_CLICK || action.getType() == ActionType.MODEL_LONG_CLICK;
        return presses && client.avoids(boundsOf(node));
    }

    /** Null for what Ape's model has no action for, such as Enter. */
    private static ModelAction actionFor(State state, GUITree tree, int timestamp) {
        String type = answer.type.equals("type") ? "tap" : answer.type;
        for (ModelAction action : state.getActions()) {
            if (!action.isValid() || !Arrays.equals(describe(action.getType()), new String[] {type, answer.direction}))
                continue;
            if (!action.requireTarget()) return action;
            // One action stands for all the widgets that Ape cannot tell apart, and has picked one at random.
            for (GUITreeNode node : action.getResolvedNodes()) {
                if (answer.bounds != null && !isTarget(node)) continue;
                action.resolveAt(timestamp, action.getThrottle(), tree, node, action.getResolvedNodes());
                return action;
            }
        }
        return null;
    }

    /** Ape may have moved a container's click to its children. */
    private static boolean isTarget(GUITreeNode node) {
        GUITreeNode parent = node.getParent();
        return Arrays.equals(boundsOf(node), answer.bounds)
                || (answer.type.equals("tap") && parent != null && Arrays.equals(boundsOf(parent), answer.bounds));
    }

    /** Fillip's type and direction. */
    private static String[] describe(ActionType type) {
        switch (type) {
            case MODEL_CLICK: return new String[] {"tap", null};
            case MODEL_LONG_CLICK: return new String[] {"long-tap", null};
            case MODEL_BACK: return new String[] {"back", null};
            case MODEL_SCROLL_BOTTOM_UP: return new String[] {"swipe", "up"};
            case MODEL_SCROLL_TOP_DOWN: return new String[] {"swipe", "down"};
            case MODEL_SCROLL_LEFT_RIGHT: return new String[] {"swipe", "right"};
            case MODEL_SCROLL_RIGHT_LEFT: return new String[] {"swipe", "left"};
            case EVENT_START:
            case EVENT_RESTART: return new String[] {"launch", null};
            case EVENT_CLEAN_RESTART: return new String[] {"clear-data", null};
            default: return new String[] {"fuzz", null};
        }
    }

    private static int[] boundsOf(GUITreeNode node) {
        Rect rect = node.getBoundsInScreen();
        return new int[] {rect.left, rect.top, rect.right, rect.bottom};
    }

    /** From the live nodes, which know what Ape's own tree leaves out. */
    private static void write(GUITreeNode node, StringBuilder xml) {
        AccessibilityNodeInfo info = node.getNodeInfo();
        if (info == null) return;
        Object[] attributes = {
            "class", info.getClassName(), "package", info.getPackageName(),
            "resource-id", info.getViewIdResourceName(), "bounds", node.getBoundsInScreen().toShortString(),
            "text", info.getText(), "content-desc", info.getContentDescription(),
            "checkable", info.isCheckable(), "checked", info.isChecked(), "clickable", info.isClickable(),
            "enabled", info.isEnabled(), "focusable", info.isFocusable(), "focused", info.isFocused(),
            "scrollable", info.isScrollable(), "long-clickable", info.isLongClickable(),
            "selected", info.isSelected(), "password", info.isPassword(), "input-type", info.getInputType(),
            "max-text-length", info.getMaxTextLength(), "error", info.getError(),
            "hint", sinceAndroid8(info, "getHintText"), "showing-hint", sinceAndroid8(info, "isShowingHintText"),
        };
        xml.append("<node");
        for (int at = 0; at < attributes.length; at += 2)
            if (attributes[at + 1] != null)
                xml.append(' ').append(attributes[at]).append("=\"").append(escape(attributes[at + 1])).append('"');
        xml.append('>');
        for (Iterator<GUITreeNode> children = node.getChildren(); children.hasNext(); ) write(children.next(), xml);
        xml.append("</node>");
    }

    /** Ape is built against an older Android than it may run on. */
    private static Object sinceAndroid8(AccessibilityNodeInfo info, String getter) {
        try {
            return AccessibilityNodeInfo.class.getMethod(getter).invoke(info);
        } catch (ReflectiveOperationException older) {
            return null;
        }
    }

    private static String escape(Object value) {
        return value.toString().replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;").replace("\n", "&#10;");
    }
}
