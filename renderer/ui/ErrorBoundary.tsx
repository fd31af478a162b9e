import { messageOf } from '@shared/input-error';
import { Component, type ReactNode } from 'react';
import { Failure } from './Loaded';

interface BoundaryProps {
  /** Left out, the children are drawn again. */
  readonly onRetry?: () => void;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly message: string | null;
}

/** Keeps a fault in one screen from blanking the window. Matches play on regardless. */
export class ErrorBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { message: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { message: messageOf(error) };
  }

  override render() {
    const { message } = this.state;
    if (message === null) return this.props.children;
    const { onRetry = () => this.setState({ message: null }) } = this.props;
    return <Failure message={message} onRetry={onRetry} />;
  }
}
