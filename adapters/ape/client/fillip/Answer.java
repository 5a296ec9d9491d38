package fillip;

import java.util.List;
import java.util.Map;

/** One action that Fillip asks for. */
public final class Answer {
    /** One of type, tap, long-tap, swipe, enter, back and wait. */
    public final String type;
    /** The target's left, top, right and bottom, or null if it has none. */
    public final int[] bounds;
    /** For "type": what replaces the target's content. It may be the user's password. */
    public final String text;
    /** For "swipe": the way that the finger moves. */
    public final String direction;
    public final String reason;

    private Answer(Map<?, ?> action, String reason) {
        Map<?, ?> target = (Map<?, ?>) action.get("target");
        this.type = (String) action.get("type");
        this.bounds = target == null ? null : toBounds((List<?>) target.get("bounds"));
        this.text = (String) action.get("text");
        this.direction = (String) action.get("direction");
        this.reason = reason;
    }

    /** Null where the explorer should choose for itself. */
    static Answer of(Map<?, ?> reply) {
        Answer answer = new Answer((Map<?, ?>) reply.get("action"), (String) reply.get("reason"));
        return answer.type.equals("none") || answer.type.equals("done") ? null : answer;
    }

    static int[] toBounds(List<?> numbers) {
        int[] bounds = new int[4];
        for (int at = 0; at < bounds.length; at++) bounds[at] = ((Number) numbers.get(at)).intValue();
        return bounds;
    }
}
