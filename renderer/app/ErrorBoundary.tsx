import { messageOf } from '@shared/input-error';
import { Component, type ReactNode } from 'react';
import { Failure } from '@renderer/ui/Loaded';

interface BoundaryState {
  readonly message: string | null;
}

/** Keeps a fault in one screen from blanking the window. Matches play on regardless. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = { message: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { message: messageOf(error) };
  }

  override render() {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return <Failure message={message} onRetry={() => this.setState({ message: null })} />;
  }
}
