/** How long a process waits for its next job. */
const IDLE_MS = 15_000;

/** A process that can take one job after another. */
interface Reusable {
  isAlive(): boolean;
  end(): void;
}

/** Keeps processes at hand between jobs, and ends those that get none. */
export function openIdlePool<T extends Reusable>() {
  const idle: { readonly item: T; readonly timer: NodeJS.Timeout }[] = [];
  return {
    /** The one that was used last. Any that does not fit is ended. */
    take(fits: (item: T) => boolean = () => true): T | undefined {
      for (let next = idle.pop(); next; next = idle.pop()) {
        clearTimeout(next.timer);
        if (fits(next.item) && next.item.isAlive()) return next.item;
        next.item.end();
      }
      return undefined;
    },
    keep(item: T): void {
      const retire = () => {
        idle.splice(idle.indexOf(entry), 1);
        item.end();
      };
      const entry = { item, timer: setTimeout(retire, IDLE_MS).unref() };
      idle.push(entry);
    },
  };
}
